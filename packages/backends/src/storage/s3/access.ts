import type { S3ClientConfig } from "@aws-sdk/client-s3";
import { agentFor } from "@terrane/registry";
import { lazy } from "../lazy.ts";
import type { Settings } from "../settings.ts";
import { StorageError, type WorkingDirectory } from "../storage.ts";
import { silenceLimitMs } from "../web-client.ts";
import { type Credentials, credentialsOf } from "./credentials.ts";

type Service = "s3" | "dynamodb" | "sts" | "kms";

export type Transport = Pick<
  S3ClientConfig,
  "region" | "maxAttempts" | "retryMode" | "requestHandler" | "useFipsEndpoint" | "useDualstackEndpoint" | "profile"
> & { readonly endpoint: string | undefined };

export type ClientConfig = (service: Service) => Promise<Transport & { readonly credentials: Credentials }>;

/** How to make a client for any AWS service, as the identity that the settings describe. */
export function awsAccess(settings: Settings, env: WorkingDirectory["env"]): ClientConfig {
  const transport = transportOf(settings, env);
  const credentials = credentialsOf(settings, env, () => transport("sts"));
  const [allowed, forbidden] = [settings.texts("allowed_account_ids"), settings.texts("forbidden_account_ids")];
  settings.exclusive("allowed_account_ids", "forbidden_account_ids");
  const checkAccount = lazy(async () => {
    if (allowed.length + forbidden.length === 0) return;
    const { STSClient, GetCallerIdentityCommand } = await import("@aws-sdk/client-sts");
    const sts = new STSClient({ ...(await transport("sts")), credentials });
    const { Account: account = "" } = await sts.send(new GetCallerIdentityCommand());
    if (allowed.length > 0 ? allowed.includes(account) : !forbidden.includes(account)) return;
    const rule = allowed.length > 0 ? 'is not in "allowed_account_ids"' : 'is in "forbidden_account_ids"';
    throw new StorageError(`the credentials are for the AWS account ${account}, which ${rule}`);
  });
  return async (service) => {
    await checkAccount();
    return { ...(await transport(service)), credentials };
  };
}

export function endpointOf(settings: Settings, env: WorkingDirectory["env"], service: Service): string | undefined {
  const name = service.toUpperCase();
  const older = service === "s3" ? "endpoint" : `${service}_endpoint`;
  const given =
    settings.nested("endpoints")?.text(service) ??
    settings.text(older, `AWS_ENDPOINT_URL_${name}`, `AWS_${name}_ENDPOINT`);
  const address = given ?? env.AWS_ENDPOINT_URL;
  if (!address) return undefined;
  const url = address.includes("://") ? address : `https://${address}`;
  return URL.canParse(url) ? url : settings.reject(`The endpoint for ${service} is not a URL.`);
}

function transportOf(settings: Settings, env: WorkingDirectory["env"]): (service: Service) => Promise<Transport> {
  const region = settings.required("region", "AWS_REGION", "AWS_DEFAULT_REGION");
  const retryMode = settings.text("retry_mode", "AWS_RETRY_MODE");
  if (retryMode && retryMode !== "standard" && retryMode !== "adaptive")
    settings.reject('"retry_mode" must be standard or adaptive.');
  const proxies = ["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"].map((name) => [
    name,
    settings.text(name.toLowerCase(), name),
  ]);
  const routing = { ...env, ...Object.fromEntries(proxies) };
  const tls = { ca: settings.file("custom_ca_bundle", "AWS_CA_BUNDLE"), insecure: settings.flag("insecure") };
  const shared = {
    retryMode,
    maxAttempts: (settings.count("max_retries") ?? 5) + 1,
    profile: settings.text("profile", "AWS_PROFILE"),
    useFipsEndpoint: settings.flag("use_fips_endpoint", "AWS_USE_FIPS_ENDPOINT"),
    useDualstackEndpoint: settings.flag("use_dualstack_endpoint", "AWS_USE_DUALSTACK_ENDPOINT"),
  };
  return async (service) => {
    const endpoint = endpointOf(settings, env, service);
    if (!endpoint) settings.requireProcessVariables(new RegExp(`^AWS_ENDPOINT_URL(_${service.toUpperCase()})?$`));
    const where = (service === "sts" && settings.text("sts_region")) || region;
    const agent = await agentFor(new URL(endpoint ?? `https://${service}.${where}.amazonaws.com`), routing, tls);
    const requestHandler = {
      httpAgent: agent,
      httpsAgent: agent,
      connectionTimeout: 30_000,
      socketTimeout: silenceLimitMs,
    };
    return { ...shared, region: where, endpoint, requestHandler };
  };
}
