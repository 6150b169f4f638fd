import { randomUUID } from "node:crypto";
import { status } from "@grpc/grpc-js";
import { quote } from "@terrane/addrs";
import { malformed, RpcError } from "./status.ts";

/** A call that others can list and cancel. */
export interface OperationLabel {
  readonly operationId: string;
  readonly method: string;
  readonly dir: string;
}

interface Running {
  readonly controller: AbortController;
  readonly ended: Promise<unknown>;
}

const kept = "Whatever had finished is in the state.";

export function operationIdOf(given: string): string {
  if (/^[ -~]{0,128}$/.test(given)) return given || randomUUID();
  throw malformed("operation_id must be at most 128 printable ASCII characters.");
}

/** The work that is under way. It outlives a client that goes away, since winding up safely takes time. */
export class Calls {
  readonly #all = new Set<Running>();
  readonly #operations = new Map<string, Running & { readonly label: OperationLabel }>();
  #closed = false;

  /** Aborting `controller` asks the work to stop. */
  async run<T>(controller: AbortController, work: () => Promise<T>, label?: OperationLabel): Promise<T> {
    if (this.#closed) throw new RpcError(status.UNAVAILABLE, "The server is shutting down.");
    if (label && this.#operations.has(label.operationId)) {
      throw new RpcError(status.ALREADY_EXISTS, `The operation ${quote(label.operationId)} is still running.`);
    }
    const result = work().finally(() => {
      this.#all.delete(running);
      if (label) this.#operations.delete(label.operationId);
    });
    const running: Running = { controller, ended: result.catch(() => undefined) };
    this.#all.add(running);
    if (label) this.#operations.set(label.operationId, { ...running, label });
    return result;
  }

  list(): (OperationLabel & { readonly stopping: boolean })[] {
    return [...this.#operations.values()].map(({ label, controller }) => ({
      ...label,
      stopping: controller.signal.aborted,
    }));
  }

  /** Resolves once the operation has ended. */
  async cancel(operationId: string): Promise<void> {
    if (!operationId) throw malformed("operation_id is required.");
    const running = this.#operations.get(operationId);
    if (!running) throw new RpcError(status.NOT_FOUND, `No operation ${quote(operationId)} is running.`);
    running.controller.abort(new RpcError(status.CANCELLED, `The operation was cancelled. ${kept}`));
    await running.ended;
  }

  /** Takes no more work, and resolves once all that there is has stopped. */
  async close(): Promise<void> {
    this.#closed = true;
    const reason = new RpcError(status.UNAVAILABLE, `The server is shutting down. ${kept}`);
    for (const { controller } of this.#all) controller.abort(reason);
    await Promise.all([...this.#all].map(({ ended }) => ended));
  }
}
