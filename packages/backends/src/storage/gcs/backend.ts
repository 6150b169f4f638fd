import { IdempotencyStrategy, Storage } from "@google-cloud/storage";
import { blockSchema } from "@terrane/configs";
import { listOf, stringType } from "@terrane/lang";
import { type AuthClient, GoogleAuth, Impersonated, OAuth2Client } from "google-auth-library";
import { parseObject } from "../json-members.ts";
import { lazy } from "../lazy.ts";
import { optional, required, type Settings } from "../settings.ts";
import type { BackendDefinition, WorkingDirectory } from "../storage.ts";
import { GcsSlot } from "./slot.ts";

const scopes = ["https://www.googleapis.com/auth/cloud-platform"];
/** Writing the same state twice is harmless. */
const retryOptions = { maxRetries: 4, idempotencyStrategy: IdempotencyStrategy.RetryAlways };

export const gcsBackend: BackendDefinition = {
  schema: blockSchema({
    attributes: {
      ...required(stringType, "bucket"),
      ...optional(stringType, "prefix", "storage_custom_endpoint", "encryption_key", "kms_encryption_key"),
      ...optional(stringType, "credentials", "access_token", "impersonate_service_account"),
      ...optional(listOf(stringType), "impersonate_service_account_delegates"),
    },
  }),

  create(settings, { env }) {
    const name = settings.required("bucket");
    const prefix = (settings.text("prefix") ?? "").replace(/^\/+/, "").replace(/([^/])$/, "$1/");
    const endpoint = settings.url("storage_custom_endpoint", ...variables("STORAGE_CUSTOM_ENDPOINT"));
    const keys = {
      encryptionKey: settings.key("encryption_key", settings.textOrFile("encryption_key", "GOOGLE_ENCRYPTION_KEY")),
      kmsKeyName: settings.text("kms_encryption_key", "GOOGLE_KMS_ENCRYPTION_KEY"),
    };
    if (keys.encryptionKey && keys.kmsKeyName)
      settings.reject('Set only one of "encryption_key" and "kms_encryption_key".');
    if (!endpoint) settings.requireProcessVariables(/^STORAGE_EMULATOR_HOST$/);
    const identity = identityOf(settings, env);
    const bucket = lazy(async () => {
      const route = endpoint && { apiEndpoint: endpoint.origin, useAuthWithCustomEndpoint: true };
      // Objects belong to no project, and naming one keeps the library from searching the machine for it.
      const options = { authClient: await identity(), projectId: "-", retryOptions, ...route };
      return new Storage(options).bucket(name);
    });
    return {
      async workspaces() {
        const [files] = await (await bucket()).getFiles({ prefix, delimiter: "/" });
        return files.flatMap((file) => /^(.+)\.tfstate$/.exec(file.name.slice(prefix.length))?.[1] ?? []);
      },
      slot: (workspace) => new GcsSlot(bucket, name, prefix + workspace, keys),
    };
  },
};

/** The first is for the backend alone; Google's provider reads the second too. */
function variables(name: string): string[] {
  return [`GOOGLE_BACKEND_${name}`, `GOOGLE_${name}`];
}

function identityOf(settings: Settings, env: WorkingDirectory["env"]): () => Promise<AuthClient> {
  const token = settings.text("access_token", "GOOGLE_OAUTH_ACCESS_TOKEN");
  const text = token ? undefined : settings.textOrFile("credentials", ...variables("CREDENTIALS"));
  const credentials = text
    ? (parseObject(text) ?? settings.reject('"credentials" is neither JSON nor the path of a JSON file.'))
    : undefined;
  const targetPrincipal = settings.text("impersonate_service_account", ...variables("IMPERSONATE_SERVICE_ACCOUNT"));
  const delegates = settings
    .texts("impersonate_service_account_delegates")
    .map((each) => `projects/-/serviceAccounts/${each}`);
  const keyFile = settings.pathUnknownToProcess("GOOGLE_APPLICATION_CREDENTIALS");
  return async () => {
    if (!token && !credentials && !env.GOOGLE_APPLICATION_CREDENTIALS) {
      settings.requireProcessVariables(
        /^(GOOGLE_APPLICATION_CREDENTIALS|HOME|APPDATA|GCE_METADATA_\w+|METADATA_SERVER_DETECTION)$/,
      );
    }
    const sourceClient = token
      ? new OAuth2Client({ credentials: { access_token: token } })
      : await new GoogleAuth({ credentials, keyFile, scopes, projectId: "-" }).getClient();
    return targetPrincipal
      ? new Impersonated({ sourceClient, targetPrincipal, delegates, targetScopes: scopes })
      : sourceClient;
  };
}
