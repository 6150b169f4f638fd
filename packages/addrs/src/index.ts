export { type Action, type ActionInstance, action, actionInstance } from "./action.ts";
export { entryFor, groupBy } from "./collections.ts";
export type { AddressParser } from "./cursor.ts";
export {
  type Diagnostic,
  DiagnosticError,
  type DiagnosticValue,
  diagnosticsOf,
  error,
  hasErrors,
  warning,
} from "./diagnostics.ts";
export { compareInstanceKeys, formatInstanceKey, type InstanceKey } from "./instance-key.ts";
export {
  childInstance,
  childModule,
  compareModuleInstances,
  isWithinModule,
  type ModuleInstance,
  type ModulePath,
  type ModuleStep,
  moduleInstance,
  modulePath,
  rootInstance,
  rootModule,
  textWithin,
} from "./module.ts";
export type { Named, NamedInstance, NamedKind } from "./named.ts";
export {
  parseAbsoluteResource,
  parseActionInstance,
  parseConfigResource,
  parseLocalProviderConfig,
  parseModuleInstance,
  parseModulePath,
  parseNamedInstance,
  parseProviderConfig,
  parseResourceInstance,
} from "./parse.ts";
export {
  type AddressPattern,
  hasWildcard,
  matchPattern,
  type PatternStep,
  parseAddressPattern,
  patternTouches,
} from "./pattern.ts";
export {
  builtInProvider,
  defaultRegistryHost,
  impliedLocalName,
  impliedProvider,
  isBuiltInProvider,
  isProviderPart,
  type LocalProviderConfig,
  localProviderConfig,
  openTofuRegistryHost,
  type ProviderConfig,
  type ProviderSource,
  parseProviderSource,
  providerConfig,
  providerSource,
  shortProviderName,
  twinSource,
  withProviderKey,
} from "./provider.ts";
export {
  type ContextAttribute,
  type ModuleCall,
  parseReference,
  type Reference,
  type Referent,
  referencedKey,
  referencedOutput,
} from "./reference.ts";
export {
  type AbsoluteResource,
  absoluteResource,
  type ConfigResource,
  compareResourceInstances,
  compareResources,
  configResource,
  configResourceOf,
  type Resource,
  type ResourceInstance,
  type ResourceMode,
  resource,
  resourceInstance,
  resourceOf,
} from "./resource.ts";
export {
  describePlace,
  lineAt,
  lineRange,
  positionAt,
  rangeBetween,
  type SourceFile,
  type SourcePosition,
  type SourceRange,
} from "./source.ts";
export { closestName, didYouMean } from "./suggest.ts";
export {
  isExcluded,
  isKeyless,
  type MoveEndpoint,
  parseMoveEndpoint,
  parseRemoveEndpoint,
  parseTarget,
  type RemoveEndpoint,
  type Target,
  targetContains,
  targetTouches,
} from "./target.ts";
export { TargetSet } from "./target-set.ts";
export { compareText, isIdentifier, quote } from "./text.ts";
export {
  formatKey,
  formatSteps,
  formatTraversal,
  parseTraversal,
  type Traversal,
  type TraversalStep,
} from "./traversal.ts";
