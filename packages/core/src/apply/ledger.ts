import { absoluteResource, type ResourceInstance, resourceOf } from "@terrane/addrs";
import { unknownAsNull, unmarkDeep, type Value } from "@terrane/lang";
import type { ResourceChange } from "@terrane/plans";
import type { Journal, JournalOperation, ResourceState, State, StoredObject } from "@terrane/states";
import type { ResourceVertex } from "../build/vertex.ts";
import type { Frame } from "../eval/frame.ts";
import { objectAt, withObject } from "../objects/place.ts";

export interface Result {
  /** The object as it now is; undefined once it is gone. */
  readonly object: StoredObject | undefined;
  readonly deposedKey?: string | undefined;
  /** Sets the current object aside under this key, in the same step, so that no crash finds one without the other. */
  readonly deposeAs?: string | undefined;
  readonly finished?: JournalOperation | undefined;
}

const noInstances: ResourceState["instances"] = new Map();

/** The one place where an apply changes the state. What it records is durable before anything builds on it. */
export class ApplyLedger {
  readonly state: State;
  readonly #journal: Journal | undefined;
  /** The resources that have been reached, and have not lost their last instance since. */
  readonly #reached: Map<string, ResourceState>;

  constructor(state: State, journal: Journal | undefined) {
    this.state = state;
    this.#journal = journal;
    this.#reached = new Map(state.emptyResources.map((each) => [each.address.text, each]));
  }

  async begin(operation: JournalOperation): Promise<void> {
    await this.#journal?.started(operation);
  }

  async record(
    { address, provider }: ResourceChange,
    { object, deposedKey, deposeAs, finished }: Result,
  ): Promise<void> {
    const { state } = this;
    if (deposeAs !== undefined) {
      state.setInstance(
        withObject(
          state,
          { address, provider, deposedKey: deposeAs },
          objectAt(state, { address, deposedKey: undefined }),
        ),
      );
    }
    const instance = withObject(state, { address, provider, deposedKey }, object);
    state.setInstance(instance);
    if (!object) this.#reached.delete(resourceOf(address).text);
    await this.#journal?.recorded(instance, finished);
  }

  reached({ block, provider }: ResourceVertex, frames: readonly Frame[]): void {
    for (const frame of frames) {
      const address = absoluteResource(frame.address, block.address);
      this.#reached.set(address.text, { address, provider, instances: noInstances });
    }
  }

  /** A resource whose action has failed does not count as reached. */
  heldBack(address: ResourceInstance): void {
    this.#reached.delete(resourceOf(address).text);
  }

  /** After a failure, Terraform's state lists the resources that were reached even if they have no instances. */
  finish(failed: boolean): void {
    this.state.emptyResources = failed
      ? [...this.#reached.values()].filter(({ address }) => !this.state.resource(address))
      : [];
  }

  /** Outputs are not journalled: the next plan works them out again. */
  recordOutput(name: string, marked: Value | undefined, sensitive: boolean): void {
    // One that is still unknown, after an import or a refresh, is kept as a null.
    if (marked && marked.kind !== "null")
      this.state.outputs.set(name, { value: unknownAsNull(unmarkDeep(marked)), sensitive });
    else this.state.outputs.delete(name);
  }
}
