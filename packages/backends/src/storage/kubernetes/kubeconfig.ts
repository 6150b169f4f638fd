import { delimiter } from "node:path";
import { KubeConfig } from "@kubernetes/client-node";
import { describeFailure } from "../attempt.ts";
import type { Settings } from "../settings.ts";
import type { WorkingDirectory } from "../storage.ts";

/** The cluster and user of the chosen context, from files or the pod, with what the settings put in their place. */
export function kubeconfigOf(settings: Settings, env: WorkingDirectory["env"]): KubeConfig {
  const sources = loadSources(settings, env);
  const find = <T extends { name: string }>(
    what: string,
    name: string | undefined,
    list: (from: KubeConfig) => T[],
  ): T | undefined =>
    name
      ? (sources.flatMap(list).find((each) => each.name === name) ??
        settings.reject(`The kubeconfig has no ${what} "${name}".`))
      : undefined;
  const current = sources.map((source) => source.currentContext).find(Boolean);
  const context = find("context", settings.text("config_context", "KUBE_CTX") ?? current, (from) => from.contexts);
  const cluster = find(
    "cluster",
    settings.text("config_context_cluster", "KUBE_CTX_CLUSTER") ?? context?.cluster,
    (from) => from.clusters,
  );
  const user = find(
    "user",
    settings.text("config_context_auth_info", "KUBE_CTX_AUTH_INFO") ?? context?.user,
    (from) => from.users,
  );
  const pem = (name: string, variable: string): string | undefined => {
    const text = settings.text(name, variable);
    return text && Buffer.from(text).toString("base64");
  };
  const [caData, certData] = [
    pem("cluster_ca_certificate", "KUBE_CLUSTER_CA_CERT_DATA"),
    pem("client_certificate", "KUBE_CLIENT_CERT_DATA"),
  ];
  const [token, exec] = [settings.text("token", "KUBE_TOKEN"), settings.nested("exec")];
  const host =
    settings.text("host", "KUBE_HOST") ??
    cluster?.server ??
    settings.reject('No cluster is set. Give "config_path", "in_cluster_config" or "host".');
  const server = (host.includes("://") ? host : `https://${host}`).replace(/\/$/, "");
  const config = new KubeConfig();
  config.loadFromClusterAndUser(
    {
      ...cluster,
      name: "cluster",
      server,
      // The library takes plain HTTP only along with this.
      skipTLSVerify:
        server.startsWith("http:") || (settings.flag("insecure", "KUBE_INSECURE") ?? cluster?.skipTLSVerify ?? false),
      proxyUrl: settings.text("proxy_url", "KUBE_PROXY_URL") ?? cluster?.proxyUrl,
      ...(caData && { caData, caFile: undefined }),
    },
    {
      ...user,
      exec: user?.exec && withEnvironment(user.exec, env),
      name: "user",
      username: settings.text("username", "KUBE_USER") ?? user?.username,
      password: settings.text("password", "KUBE_PASSWORD") ?? user?.password,
      ...(certData && {
        certData,
        certFile: undefined,
        keyData: pem("client_key", "KUBE_CLIENT_KEY_DATA"),
        keyFile: undefined,
      }),
      ...(token && { token, exec: undefined, authProvider: undefined }),
      ...(exec && { exec: withEnvironment(execOf(exec), env), token: undefined, authProvider: undefined }),
    },
  );
  return config;
}

interface Exec {
  readonly env?: readonly { readonly name: string; readonly value: string | undefined }[] | null;
}

/** The library lays a command's variables over those of the process, so each of those is replaced or unset. */
function withEnvironment(exec: Exec, env: WorkingDirectory["env"]): Exec {
  const inherited = Object.keys({ ...process.env, ...env }).map((name) => ({ name, value: env[name] }));
  return { ...exec, env: [...inherited, ...(exec.env ?? [])] };
}

function execOf(exec: Settings): Exec & Record<string, unknown> {
  const env = [...exec.textMap("env")].map(([name, value]) => ({ name, value }));
  return { apiVersion: exec.required("api_version"), command: exec.required("command"), args: exec.texts("args"), env };
}

function loadSources(settings: Settings, env: WorkingDirectory["env"]): KubeConfig[] {
  const single = settings.text("config_path", "KUBE_CONFIG_PATH");
  const listed = settings.has("config_paths")
    ? settings.texts("config_paths")
    : env.KUBE_CONFIG_PATHS?.split(delimiter);
  const paths = (single ? [single] : (listed ?? [])).filter(Boolean).map((path) => settings.path(path));
  if (paths.length > 0) return paths.map((path) => loadFile(settings, path));
  if (!settings.flag("in_cluster_config", "KUBE_IN_CLUSTER_CONFIG")) return [];
  if (!env.KUBERNETES_SERVICE_HOST) settings.reject('"in_cluster_config" is set, but this is not running in a pod.');
  settings.requireProcessVariables(/^KUBERNETES_SERVICE_/);
  const pod = new KubeConfig();
  pod.loadFromCluster();
  return [pod];
}

function loadFile(settings: Settings, path: string): KubeConfig {
  const config = new KubeConfig();
  try {
    config.loadFromFile(path);
    return config;
  } catch (thrown) {
    // The parser's message goes on to quote the file, credentials and all.
    return settings.reject(`${path} cannot be read as a kubeconfig: ${describeFailure(thrown).split("\n")[0]}.`);
  }
}
