import type { State } from "@terrane/states";
import {
  type ApplyInput,
  addChanges,
  addInvocations,
  deleteAfterActions,
  markCreateFirst,
  orderChanges,
  readChecksLast,
} from "./changes.ts";
import { addConfigObjects, addTriggers } from "./config-objects.ts";
import { rejectCycles } from "./cycles.ts";
import { keepUndeferred } from "./deferred.ts";
import { spreadCreateBeforeDestroy } from "./dependencies.ts";
import { type Builder, type Draft, pipeline } from "./draft.ts";
import { addImportTargets } from "./import-targets.ts";
import { addProviders, addUnusedProviders } from "./providers.ts";
import { keepDoomed, keepPlanned, keepSelected, type Selection } from "./pruning.ts";
import { connectImports, connectReferences, detachStoredResources } from "./references.ts";
import { addDoomedObjects, addOrphans, orderDoomedObjects } from "./stored-objects.ts";

/** A drawing shows a graph's cycles, where a walk has to refuse them. */
export interface Checked {
  readonly allowCycles?: boolean;
}

function rejectingCycles(draft: Draft, { allowCycles }: Checked): void {
  if (!allowCycles) rejectCycles(draft);
}

export interface ValidateInput extends Checked {
  readonly generateConfig: boolean;
}

export const validateGraph: Builder<ValidateInput> = pipeline<ValidateInput>(
  addConfigObjects,
  addImportTargets,
  addTriggers,
  addUnusedProviders,
  addProviders,
  connectReferences,
  connectImports,
  rejectingCycles,
);

export interface PlanInput extends ValidateInput, Selection {
  readonly state: State;
}

export const planGraph: Builder<PlanInput> = pipeline<PlanInput>(
  addConfigObjects,
  addImportTargets,
  addTriggers,
  addOrphans,
  addProviders,
  connectReferences,
  connectImports,
  keepSelected,
  spreadCreateBeforeDestroy,
  rejectingCycles,
);

export interface DestroyInput extends Checked, Pick<Selection, "targets" | "excludes"> {
  readonly state: State;
  /** The same before it was refreshed. */
  readonly stored: State;
}

export const destroyGraph: Builder<DestroyInput> = pipeline<DestroyInput>(
  addConfigObjects,
  addDoomedObjects,
  addProviders,
  connectReferences,
  detachStoredResources,
  orderDoomedObjects,
  keepDoomed,
  rejectingCycles,
);

export const applyGraph: Builder<ApplyInput & Checked> = pipeline<ApplyInput & Checked>(
  addConfigObjects,
  addChanges,
  addInvocations,
  addProviders,
  connectReferences,
  (draft, { plan }) => plan.mode === "destroy" && detachStoredResources(draft),
  markCreateFirst,
  orderChanges,
  deleteAfterActions,
  readChecksLast,
  // In this order, a target that is deferred still gets the changes that it waits for.
  keepPlanned,
  keepUndeferred,
  rejectingCycles,
);

/** For the console and the import command, which evaluate the configuration against the state as it is. */
export const evalGraph: Builder<Checked> = pipeline<Checked>(
  addConfigObjects,
  addProviders,
  connectReferences,
  rejectingCycles,
);
