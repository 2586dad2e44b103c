export default async function Hello({ params }) {
  const { name } = await params;
  return <h1>{`Hello, ${name}`}</h1>;
}
