// How the API talks to a Runtime, whether that is in a worker or on this thread.
import { EngineError } from "./api.js";
import type { Service } from "./runtime.js";

export type Method = keyof Service;

export interface Request {
  readonly method: Method;
  readonly args: readonly unknown[];
}

export type Answer =
  | { readonly value: unknown }
  /** After a fatal error the Wasm instance cannot be trusted. */
  | { readonly error: string; readonly fatal: boolean };

export interface Transport {
  send(request: Request): Promise<Answer>;
  close(): void;
}

export type Connect = () => Transport;

export class Connection {
  readonly #transport: Transport;
  readonly #waiting = new Set<(answer: Answer) => void>();
  #closedBecause?: string;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  get open(): boolean {
    return this.#closedBecause === undefined;
  }

  async call<M extends Method>(
    method: M,
    ...args: Parameters<Service[M]>
  ): Promise<Awaited<ReturnType<Service[M]>>> {
    if (!this.open) throw new EngineError(this.#closedBecause);
    const answer = await this.#send({ method, args });
    if ("value" in answer) return answer.value as Awaited<ReturnType<Service[M]>>;
    if (answer.fatal) this.close(answer.error);
    throw new EngineError(answer.error);
  }

  /** Rejects every call, waiting or yet to come, with `reason`. */
  close(reason: string): void {
    if (!this.open) return;
    this.#closedBecause = reason;
    this.#transport.close();
    for (const settle of this.#waiting) settle({ error: reason, fatal: true });
  }

  #send(request: Request): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.#waiting.add(resolve);
      this.#transport
        .send(request)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(resolve));
    });
  }
}
