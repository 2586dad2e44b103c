<script>
// biome-ignore lint/correctness/noUnusedVariables: the markup uses it
const { data } = $props();
</script>

<h1>Hello, {data.name}</h1>
