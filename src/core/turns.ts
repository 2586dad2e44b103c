/** Runs the works that share a name one after the other, and forgets a name when its last work ends. */
export function createTurns() {
  const lasts = new Map<string, Promise<unknown>>();
  return <T>(name: string, work: () => Promise<T>): Promise<T> => {
    const result = (lasts.get(name) ?? Promise.resolve()).then(work);
    const forget = () => lasts.get(name) === last && lasts.delete(name);
    const last: Promise<unknown> = result.then(forget, forget);
    lasts.set(name, last);
    return result;
  };
}
