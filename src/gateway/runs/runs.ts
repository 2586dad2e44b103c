/** The plans that this process carries out or follows. All progress is in the store, so another can take over. */
export class Runs {
  readonly #underWay = new Map<string, Promise<void>>();
  readonly #closing = new AbortController();

  has(tenant: string, planId: string): boolean {
    return this.#underWay.has(JSON.stringify([tenant, planId]));
  }

  /** Starts `work`, or joins the work that this plan has already. A caller need not wait for it. */
  start(tenant: string, planId: string, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const key = JSON.stringify([tenant, planId]);
    const running =
      this.#underWay.get(key) ?? work(this.#closing.signal).finally(() => this.#underWay.delete(key));
    this.#underWay.set(key, running);
    running.catch(() => {});
    return running;
  }

  /** Ends every wait. A change that is on its way finishes, and is recorded. */
  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.allSettled(this.#underWay.values());
  }
}
