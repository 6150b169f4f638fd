import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { TokenCredential } from "@azure/identity";
import { ContainerClient, newPipeline, StorageSharedKeyCredential } from "@azure/storage-blob";
import { agentFor } from "@terrane/registry";
import { parseObject, textMember } from "../json-members.ts";
import { lazy } from "../lazy.ts";
import type { Settings } from "../settings.ts";
import { StorageError, type WorkingDirectory } from "../storage.ts";
import { WebClient } from "../web-client.ts";
import { type Cloud, cloudOf } from "./cloud.ts";
import { armText, principalOf } from "./identity.ts";

type Env = WorkingDirectory["env"];

/** The container, reached by the first of: an access key, a SAS token, Entra ID, or the key that Entra ID can look up. */
export function containerOf(
  settings: Settings,
  env: Env,
  account: string,
  name: string,
): () => Promise<ContainerClient> {
  const client = new WebClient(env);
  const findCloud = cloudOf(settings, client);
  const [accessKey, sas] = [armText(settings, "access_key"), armText(settings, "sas_token")];
  const useEntra = settings.flag("use_azuread_auth", "ARM_USE_AZUREAD");
  const lookUp = settings.flag("lookup_blob_endpoint", "ARM_USE_DNS_ZONE_ENDPOINT");
  if (lookUp || !(accessKey || sas || useEntra)) settings.required("resource_group_name");
  return lazy(async () => {
    const cloud = await findCloud();
    const principal = lazy(() => principalOf(settings, cloud, client));
    const manage = async (method: string, action: string, ...path: (string | number)[]): Promise<string> => {
      const url = new URL(
        `${cloud.management}${await accountPath(settings, env, account)}${action}?api-version=2023-01-01`,
      );
      const headers = { Authorization: `Bearer ${await managementToken(await principal(), cloud)}` };
      const found = textMember(parseObject((await client.send({ method, url, headers })).body), ...path);
      if (!found) throw new StorageError(`Azure's description of the storage account has no ${path.join(".")}`);
      return found;
    };
    const base = lookUp
      ? await manage("GET", "", "properties", "primaryEndpoints", "blob")
      : `https://${account}.blob.${cloud.storageSuffix}/`;
    const url = new URL(name, base);
    if (sas && !accessKey) url.search = sas;
    const key = accessKey ?? (sas || useEntra ? undefined : await manage("POST", "/listKeys", "keys", 0, "value"));
    const pipeline = newPipeline(
      key ? new StorageSharedKeyCredential(account, key) : sas ? undefined : await principal(),
    );
    const agent = await agentFor(url, env);
    pipeline.factories.push({
      create: (next) => ({ sendRequest: (request) => next.sendRequest(Object.assign(request, { agent })) }),
    });
    return new ContainerClient(url.href, pipeline);
  });
}

async function managementToken(principal: TokenCredential, { management }: Cloud): Promise<string> {
  return (await principal.getToken(`${management}/.default`))?.token ?? "";
}

async function accountPath(settings: Settings, env: Env, account: string): Promise<string> {
  const subscription =
    armText(settings, "subscription_id") ??
    (await signedInSubscription(env)) ??
    settings.missing("subscription_id", "ARM_SUBSCRIPTION_ID");
  const group = settings.required("resource_group_name");
  return `/subscriptions/${encodeURIComponent(subscription)}/resourceGroups/${encodeURIComponent(group)}/providers/Microsoft.Storage/storageAccounts/${account}`;
}

function signedInSubscription(env: Env): Promise<string | undefined> {
  // On Windows `az` is a batch file, which only a shell can run.
  const [program, ...args] = process.platform === "win32" ? (["cmd", "/C", "az"] as const) : (["az"] as const);
  return promisify(execFile)(program, [...args, "account", "show", "--query", "id", "--output", "tsv"], { env }).then(
    ({ stdout }) => stdout.trim() || undefined,
    () => undefined,
  );
}
