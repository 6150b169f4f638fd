import { rmdirSync } from "node:fs";
import { dirname } from "node:path";
import { type Diagnostic, DiagnosticError, diagnosticsOf } from "@terrane/addrs";
import {
  type ComponentAddress,
  type DeploymentBlock,
  type DeploymentRecord,
  type DeploymentStates,
  readRecord,
} from "@terrane/stacks";
import type { SessionOptions, StateSession } from "../session/session.ts";
import { createWorkspace, withState } from "../session/with-state.ts";
import type { StackFolder } from "./folder.ts";
import type { Place, Places } from "./places.ts";

export const unlocked: SessionOptions = { lock: false, readOnly: true };

export async function recordAt({
  backend,
  workspace,
}: Place): Promise<DeploymentRecord & { readonly location: string }> {
  return withState(backend, workspace, unlocked, async (session) => ({
    ...readRecord(session),
    location: session.location,
  }));
}

/** The advice about a lock, or a state that was not stored, is for a module. This makes it fit a stack's state. */
function withStackAdvice(thrown: unknown, { name }: DeploymentBlock, address?: ComponentAddress): DiagnosticError {
  const component = address ? ` -component='${address.text.replaceAll("'", "'\\''")}'` : "";
  const unlock = `terrane stacks force-unlock -deployment=${name}${component}`;
  const push =
    '\nRun that in a module with the backend and the workspace that "terrane stacks list" shows for this state.';
  const reworded = diagnosticsOf(thrown).map((each): Diagnostic => {
    const detail = each.detail
      .replace("terrane force-unlock", () => unlock)
      .replace(/terrane state push \S+$/, `$&${push}`);
    return { ...each, detail };
  });
  return new DiagnosticError(reworded, { cause: thrown });
}

/** Taking a local lock makes the state's folder, which a plan should not leave behind. */
function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It holds a state.
  }
}

/** Holds a deployment's record for as long as `use` takes, and each component's state while that is worked on. */
export function withStates<T>(
  { runtime }: StackFolder,
  block: DeploymentBlock,
  { places, lock }: { readonly places: Places; readonly lock: SessionOptions["lock"] },
  use: (states: DeploymentStates) => Promise<T>,
): Promise<T> {
  const open = new Set<StateSession>();
  runtime.cleanup.defer(
    () => {},
    () => {
      for (const session of open) session.abandon();
    },
  );
  let creating: Promise<unknown> = Promise.resolve();
  /** PostgreSQL has one lock for all states that do not exist yet, so each is made to exist before it is held. */
  function createInTurn({ backend, workspace }: Place, { signal }: SessionOptions): Promise<void> {
    const briefly = { lock: { operation: "init", timeoutMs: 10_000 }, signal };
    const created = creating.then(async () => {
      if (!(await withState(backend, workspace, unlocked, async ({ file }) => file)))
        await createWorkspace(backend, workspace, briefly);
    });
    creating = created.catch(() => {});
    return created;
  }
  async function hold<R>(
    address: ComponentAddress | undefined,
    work: (session: StateSession) => Promise<R>,
  ): Promise<R> {
    const { backend, workspace } = await places(address);
    let held: StateSession | undefined;
    try {
      const options = { lock, signal: runtime.signal };
      if (lock && backend.type === "pg") await createInTurn({ backend, workspace }, options);
      return await withState(backend, workspace, options, (session) => {
        held = session;
        open.add(session);
        return work(session);
      });
    } catch (thrown) {
      throw withStackAdvice(thrown, block, address);
    } finally {
      if (held) open.delete(held);
      if (held && address && !held.file && !block.backend) removeIfEmpty(dirname(held.location));
    }
  }
  return hold(undefined, (record) => use({ record, withComponent: hold }));
}
