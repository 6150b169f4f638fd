import type { AssumeRoleCommandInput } from "@aws-sdk/client-sts";
import { describeFailure } from "../attempt.ts";
import { lazy } from "../lazy.ts";
import type { Settings } from "../settings.ts";
import { StorageError, type WorkingDirectory } from "../storage.ts";
import type { Transport } from "./access.ts";

export type Credentials = () => Promise<{
  readonly accessKeyId: string;
  readonly secretAccessKey: string;
  readonly sessionToken?: string;
}>;

type Providers = typeof import("@aws-sdk/credential-providers");
type Source = (providers: Providers, clientConfig: Transport) => Credentials;

/** The first identity that the settings, the environment or the machine gives, and then the role that it assumes. */
export function credentialsOf(
  settings: Settings,
  env: WorkingDirectory["env"],
  sts: () => Promise<Transport>,
): Credentials {
  refuseUnsupported(settings);
  // The library that finds credentials is large, and plain keys do not need it.
  const load = (source: Source): Credentials => {
    const provider = lazy(async () => source(await import("@aws-sdk/credential-providers"), await sts()));
    return async () => (await provider())();
  };
  const [web, role] = [settings.nested("assume_role_with_web_identity"), settings.nested("assume_role")];
  const keys = staticKeys(settings, env);
  const masterCredentials = web ? load(webIdentity(web)) : (keys ?? load(ambient(settings, env)));
  if (!role) return masterCredentials;
  const params = {
    ...roleParameters(role, role.required("role_arn"), role.text("session_name")),
    ExternalId: role.text("external_id"),
    SourceIdentity: role.text("source_identity"),
    Tags: role.has("tags") ? [...role.textMap("tags")].map(([Key, Value]) => ({ Key, Value })) : undefined,
    TransitiveTagKeys: role.has("transitive_tag_keys") ? role.texts("transitive_tag_keys") : undefined,
  };
  return load((providers, clientConfig) =>
    providers.fromTemporaryCredentials({ masterCredentials, params, clientConfig }),
  );
}

function refuseUnsupported(settings: Settings): void {
  for (const name of ["ec2_metadata_service_endpoint", "ec2_metadata_service_endpoint_mode"]) {
    if (settings.text(name))
      settings.reject(`Terrane does not support "${name}". Set AWS_${name.toUpperCase()} instead.`);
  }
  if (settings.nested("endpoints")?.text("sso")) {
    settings.reject('Terrane does not support "endpoints.sso". Set AWS_ENDPOINT_URL_SSO instead.');
  }
  for (const name of ["shared_config_files", "shared_credentials_files"]) {
    if (settings.texts(name).length > 1) settings.reject(`Terrane reads only one file of "${name}".`);
  }
}

function staticKeys(settings: Settings, env: WorkingDirectory["env"]): Credentials | undefined {
  const written = ["access_key", "secret_key", "token"].map((name) => settings.text(name));
  if (!written[0] !== !written[1]) settings.reject('Set both "access_key" and "secret_key", or neither.');
  // A profile in the settings outranks keys in the environment.
  const [accessKeyId, secretAccessKey, sessionToken] =
    written[0] || settings.text("profile")
      ? written
      : [env.AWS_ACCESS_KEY_ID, env.AWS_SECRET_ACCESS_KEY, env.AWS_SESSION_TOKEN];
  return accessKeyId && secretAccessKey ? async () => ({ accessKeyId, secretAccessKey, sessionToken }) : undefined;
}

/** The SDK's usual chain, spelt out so that the settings can take the instance's metadata off its end. */
function ambient(settings: Settings, env: WorkingDirectory["env"]): Source {
  const profile = settings.text("profile", "AWS_PROFILE");
  const files = {
    // What is left out here, the library takes from the process. It would also never read a file a second time.
    profile: profile ?? "default",
    ignoreCache: true,
    filepath: settings.path(
      settings.texts("shared_credentials_files")[0] ??
        settings.text("shared_credentials_file", "AWS_SHARED_CREDENTIALS_FILE") ??
        "~/.aws/credentials",
    ),
    configFilepath: settings.path(settings.texts("shared_config_files")[0] || env.AWS_CONFIG_FILE || "~/.aws/config"),
  };
  const inContainer = env.AWS_CONTAINER_CREDENTIALS_RELATIVE_URI || env.AWS_CONTAINER_CREDENTIALS_FULL_URI;
  const onInstance = !settings.flag("skip_metadata_api_check", "AWS_EC2_METADATA_DISABLED");
  return (providers, clientConfig) => {
    // The inner client may be for single sign-on, which STS's endpoint would not suit.
    const fromFiles = providers.fromIni({
      ...files,
      clientConfig: { requestHandler: clientConfig.requestHandler },
      parentClientConfig: { region: clientConfig.region },
    });
    const role = {
      webIdentityTokenFile: settings.pathUnknownToProcess("AWS_WEB_IDENTITY_TOKEN_FILE"),
      roleArn: env.AWS_ROLE_ARN ?? "",
      // The library's own default, which a role's trust policy may expect.
      roleSessionName: env.AWS_ROLE_SESSION_NAME ?? `aws-sdk-js-session-${Date.now()}`,
    };
    const web = env.AWS_WEB_IDENTITY_TOKEN_FILE ? [providers.fromTokenFile({ ...role, clientConfig })] : [];
    if (!profile && inContainer) settings.requireProcessVariables(/^AWS_CONTAINER_/);
    else if (!profile && onInstance) settings.requireProcessVariables(/^AWS_EC2_METADATA_SERVICE_/);
    const machine = inContainer ? [providers.fromHttp({})] : onInstance ? [providers.fromInstanceMetadata()] : [];
    const chain = profile ? fromFiles : providers.createCredentialChain(...web, fromFiles, ...machine);
    return () =>
      chain().catch((cause: unknown) => {
        const advice = "Set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY";
        throw new StorageError(`no AWS credentials were found (${describeFailure(cause)}). ${advice}`, { cause });
      });
  };
}

function webIdentity(web: Settings): Source {
  web.exclusive("web_identity_token", "web_identity_token_file");
  const token = (): string =>
    web.text("web_identity_token") ??
    web.file("web_identity_token_file", "AWS_WEB_IDENTITY_TOKEN_FILE")?.toString().trim() ??
    web.missing("web_identity_token_file", "AWS_WEB_IDENTITY_TOKEN_FILE");
  const roleArn = web.required("role_arn", "AWS_ROLE_ARN");
  const role = roleParameters(web, roleArn, web.text("session_name", "AWS_ROLE_SESSION_NAME"));
  const {
    RoleSessionName: roleSessionName,
    DurationSeconds: durationSeconds,
    Policy: policy,
    PolicyArns: policyArns,
  } = role;
  const request = { roleArn, roleSessionName, durationSeconds, policy, policyArns };
  // The file is read each time, since whatever issues the token renews it there.
  return (providers, clientConfig) => () =>
    providers.fromWebToken({ ...request, webIdentityToken: token(), clientConfig })();
}

function roleParameters(role: Settings, arn: string, sessionName: string | undefined): AssumeRoleCommandInput {
  return {
    RoleArn: arn,
    RoleSessionName: sessionName ?? `terrane-${Date.now()}`,
    DurationSeconds: durationSeconds(role),
    Policy: role.text("policy"),
    PolicyArns: role.has("policy_arns") ? role.texts("policy_arns").map((each) => ({ arn: each })) : undefined,
  };
}

function durationSeconds(role: Settings): number | undefined {
  const text = role.text("duration");
  if (text === undefined) return undefined;
  const [, hours = 0, minutes = 0, seconds = 0] = /^(?:([\d.]+)h)?(?:([\d.]+)m)?(?:(\d+)s)?$/.exec(text) ?? [];
  const total = Math.round(Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
  return total >= 900 && total <= 43_200 ? total : role.reject('"duration" must be from 15m to 12h, such as "1h30m".');
}
