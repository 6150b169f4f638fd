import type { TokenCredential } from "@azure/identity";
import { member, parseObject, textMember } from "../json-members.ts";
import type { Settings } from "../settings.ts";
import { StorageError } from "../storage.ts";
import type { WebClient, WebRequest } from "../web-client.ts";
import type { Cloud } from "./cloud.ts";

/** An argument, or else the variable of the same name. */
export function armText(settings: Settings, name: string, ...others: string[]): string | undefined {
  return settings.text(name, `ARM_${name.toUpperCase()}`, ...others);
}

export function armFlag(settings: Settings, name: string): boolean | undefined {
  return settings.flag(name, `ARM_${name.toUpperCase()}`);
}

function textOrFile(settings: Settings, name: string, ...others: string[]): string | undefined {
  const file = settings.file(`${name}_file_path`, `ARM_${name.toUpperCase()}_FILE_PATH`, ...others);
  return armText(settings, name) ?? file?.toString().trim();
}

/** The Entra ID principal, by the first method that is set up: certificate, secret, OIDC, managed identity, Azure CLI. */
export async function principalOf(settings: Settings, cloud: Cloud, client: WebClient): Promise<TokenCredential> {
  const identity = await import("@azure/identity");
  const inCluster = armFlag(settings, "use_aks_workload_identity");
  const fromCluster = (variable: string): string | undefined =>
    inCluster ? settings.text(variable, variable) : undefined;
  const tenantId = armText(settings, "tenant_id") ?? fromCluster("AZURE_TENANT_ID");
  const clientId = textOrFile(settings, "client_id") ?? fromCluster("AZURE_CLIENT_ID");
  const ids = (): [string, string] => [
    tenantId ?? settings.missing("tenant_id", "ARM_TENANT_ID"),
    clientId ?? settings.missing("client_id", "ARM_CLIENT_ID"),
  ];
  const options = { authorityHost: cloud.login, disableInstanceDiscovery: true };
  const [certificate, secret] = [certificateOf(settings), textOrFile(settings, "client_secret")];
  if (certificate) return new identity.ClientCertificateCredential(...ids(), certificate, options);
  if (secret) return new identity.ClientSecretCredential(...ids(), secret, options);
  if (inCluster || armFlag(settings, "use_oidc")) {
    const assertion = async (): Promise<string> =>
      textOrFile(settings, "oidc_token", ...(inCluster ? ["AZURE_FEDERATED_TOKEN_FILE"] : [])) ??
      pipelineToken(settings, client);
    return new identity.ClientAssertionCredential(...ids(), assertion, options);
  }
  if (armFlag(settings, "use_msi")) {
    const endpoint = settings.url("msi_endpoint", "ARM_MSI_ENDPOINT");
    if (endpoint) return managedIdentityAt(endpoint, clientId, client);
    settings.requireProcessVariables(/^((IDENTITY|MSI|IMDS|AZURE_POD_IDENTITY)_\w+|AZURE_FEDERATED_TOKEN_FILE)$/);
    return new identity.ManagedIdentityCredential({ clientId });
  }
  if (armFlag(settings, "use_cli") ?? true) {
    settings.requireProcessVariables(/^(AZURE_CONFIG_DIR|HOME|USERPROFILE)$/);
    return new identity.AzureCliCredential({ tenantId });
  }
  return settings.reject(
    'No way to sign in is set. Give "access_key", "sas_token", a client\'s secret or certificate, or one of "use_oidc", "use_msi" and "use_cli".',
  );
}

function certificateOf(
  settings: Settings,
): { certificate: string; certificatePassword: string | undefined } | undefined {
  const inline = armText(settings, "client_certificate");
  const bytes = inline
    ? Buffer.from(inline, "base64")
    : settings.file("client_certificate_path", "ARM_CLIENT_CERTIFICATE_PATH");
  if (!bytes) return undefined;
  if (!bytes.includes("-----BEGIN")) {
    settings.reject(
      'Terrane reads a client certificate and its key as PEM, not PKCS#12. Convert it with "openssl pkcs12 -in FILE".',
    );
  }
  return { certificate: bytes.toString(), certificatePassword: armText(settings, "client_certificate_password") };
}

/** The token that GitHub Actions or Azure Pipelines issues to the running job. */
async function pipelineToken(settings: Settings, client: WebClient): Promise<string> {
  const variables = ["ARM_OIDC_REQUEST_URL", "ACTIONS_ID_TOKEN_REQUEST_URL", "SYSTEM_OIDCREQUESTURI"];
  const url = settings.url("oidc_request_url", ...variables) ?? settings.missing("oidc_token", "ARM_OIDC_TOKEN");
  const bearer = settings.required(
    "oidc_request_token",
    "ARM_OIDC_REQUEST_TOKEN",
    "ACTIONS_ID_TOKEN_REQUEST_TOKEN",
    "SYSTEM_ACCESSTOKEN",
  );
  const connection = armText(
    settings,
    "ado_pipeline_service_connection_id",
    "ARM_OIDC_AZURE_SERVICE_CONNECTION_ID",
    "AZURESUBSCRIPTION_SERVICE_CONNECTION_ID",
  );
  const query = connection
    ? { "api-version": "7.1", serviceConnectionId: connection }
    : { audience: "api://AzureADTokenExchange" };
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  const headers = { Authorization: `Bearer ${bearer}`, "Content-Type": "application/json" };
  const request = connection ? { method: "POST", url, headers, body: "" } : { method: "GET", url, headers };
  return (await fetchToken(client, request, connection ? "oidcToken" : "value")).token;
}

function managedIdentityAt(endpoint: URL, clientId: string | undefined, client: WebClient): TokenCredential {
  return {
    async getToken(scopes) {
      const url = new URL(endpoint);
      const resource = String([scopes].flat()[0]).replace(/\/\.default$/, "");
      url.search = String(
        new URLSearchParams({ "api-version": "2018-02-01", resource, ...(clientId && { client_id: clientId }) }),
      );
      const { token, reply } = await fetchToken(
        client,
        { method: "GET", url, headers: { Metadata: "true" } },
        "access_token",
      );
      return { token, expiresOnTimestamp: Number(member(reply, "expires_on")) * 1000 };
    },
  };
}

async function fetchToken(
  client: WebClient,
  request: WebRequest,
  field: string,
): Promise<{ token: string; reply: unknown }> {
  const reply = parseObject((await client.send(request)).body);
  const token = textMember(reply, field);
  if (!token) throw new StorageError(`${request.url.origin} gave no token`);
  return { token, reply };
}
