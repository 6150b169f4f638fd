export { constantBool, constantString, nameLabel } from "./blocks/constants.ts";
export { soleBlock } from "./blocks/nested.ts";
export { localNameFor, providerForLocalName } from "./blocks/provider.ts";
export { readRequiredProviders } from "./blocks/required-providers.ts";
export { readVariableBlock } from "./blocks/variable.ts";
export { bodyExpression } from "./decode/body-expression.ts";
export { decodeBody } from "./decode/decode-body.ts";
export { bodyTraversals } from "./decode/expressions.ts";
export { rangeOfPath } from "./decode/range-of-path.ts";
export { type ConfigFiles, diskFiles, snapshotFiles } from "./files/config-files.ts";
export { nodeHost } from "./files/node-host.ts";
export { generateImportBlock, generateResourceBlock } from "./generate/blocks.ts";
export { configFromState } from "./generate/config-from-state.ts";
export { replaceFile } from "./install/folders.ts";
export { copyModuleInto } from "./install/from-module.ts";
export { installedModules } from "./install/installed.ts";
export { type ModuleEvent, ModuleInstaller } from "./install/installer.ts";
export { moduleKey, readManifest } from "./install/manifest.ts";
export { formatModuleLocks, type ModuleLocks, moduleLockFileName, readModuleLocks } from "./install/module-lock.ts";
export type { ModuleFetcher } from "./install/packages.ts";
export { withoutSecrets } from "./install/source.ts";
export { loadModule } from "./load/module.ts";
export { listFolder, parseSource, readSource } from "./load/source-files.ts";
export {
  formatLockFile,
  type LockFile,
  lockFileName,
  lockFor,
  type ProviderLock,
  sameSelections,
} from "./lock-file/lock-file.ts";
export { parseLockFile, readLockFile } from "./lock-file/parse.ts";
export type { InputValue, InputValues } from "./model/input.ts";
export type {
  BackendBlock,
  Config,
  LocalValue,
  Module,
  ModuleCallBlock,
  OutputBlock,
  ProviderBlock,
  ProviderReference,
  RequiredProvider,
  VariableBlock,
  VersionRequirement,
} from "./model/module.ts";
export { allConfigs, descendant } from "./model/navigate.ts";
export type { ImportBlock, MovedBlock, RemovedBlock } from "./model/refactoring.ts";
export type {
  ActionBlock,
  ActionEvent,
  ActionTrigger,
  CheckBlock,
  Condition,
  ProvidedBlock,
  ProvisionerBlock,
  Repetition,
  ResourceBlock,
} from "./model/resource.ts";
export {
  type ProviderRequirement,
  providerRequirements,
} from "./providers/requirements.ts";
export { passedProviderKey, providerBlockFor, providerConfigOf, resolveProvider } from "./providers/resolve.ts";
export { checkModule } from "./references/check-module.ts";
export { checkReference, type ReferenceContext } from "./references/check-reference.ts";
export { type Changed, type ContributingAttribute, contributingAttributes } from "./references/contributing.ts";
export {
  blockAddress,
  type ConfigObject,
  type Dependant,
  type Dependence,
  ReferenceGraph,
} from "./references/dependants.ts";
export { type MetaArgument, metaArguments } from "./references/meta-arguments.ts";
export type { ObjectKind } from "./references/uses.ts";
export { coerceValue } from "./schema/coerce.ts";
export { blockSchema, emptyValue, impliedType, nestedAttributesType } from "./schema/implied.ts";
export { sensitivePaths, withoutWriteOnly, writeOnlyPaths } from "./schema/paths.ts";
export type {
  AttributeSchema,
  BlockSchema,
  FunctionParameterSchema,
  FunctionSchema,
  IdentitySchema,
  NestedAttributes,
  NestedBlockSchema,
  Nesting,
  ProviderSchema,
  ResourceSchema,
  Schemas,
  SchemaTable,
} from "./schema/schema.ts";
export { checkableText, checkRunBlock, checkTestFile } from "./testing/check.ts";
export type {
  MockProvider,
  Moment,
  Overrides,
  Replacement,
  RunBlock,
  TestFile,
  TestProvider,
  TestSuite,
} from "./testing/model.ts";
export { loadTestSuite } from "./testing/suite.ts";
export { backendScope, earlyScope } from "./tree/early-scope.ts";
export { type LoadOptions, loadConfig } from "./tree/load-config.ts";
export type { ModuleLocator, ModuleRequest } from "./tree/module-source.ts";
export {
  type Assignment,
  assignedValue,
  collectAssignments,
  collectVariables,
  type VariableArgument,
  type VariableSources,
} from "./variables/collect.ts";
export { parseVariableText } from "./variables/parse-value.ts";
export {
  formatConstraints,
  parseConstraints,
  satisfies,
  type VersionConstraint,
  type Versioned,
} from "./versions/constraints.ts";
export { compareVersions, parseVersion, terraformVersion, type Version } from "./versions/version.ts";
