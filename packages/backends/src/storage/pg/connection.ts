import type { Settings } from "../settings.ts";
import type { WorkingDirectory } from "../storage.ts";

const variables = {
  host: "PGHOST",
  port: "PGPORT",
  dbname: "PGDATABASE",
  user: "PGUSER",
  password: "PGPASSWORD",
  options: "PGOPTIONS",
  application_name: "PGAPPNAME",
  sslmode: "PGSSLMODE",
  sslcert: "PGSSLCERT",
  sslkey: "PGSSLKEY",
  sslrootcert: "PGSSLROOTCERT",
  connect_timeout: "PGCONNECT_TIMEOUT",
};

export interface Connection {
  /** Without credentials. */
  readonly name: string;
  readonly config: { readonly connectionString: string; readonly connectionTimeoutMillis: number };
}

/** Reads `conn_str` in either of libpq's forms, with libpq's variables for what it leaves out. */
export function connectionOf(settings: Settings, env: WorkingDirectory["env"]): Connection {
  const text = settings.text("conn_str", "PG_CONN_STR") ?? "";
  const given = /^postgres(ql)?:\/\//.test(text) ? fromUrl(text) : fromPairs(text);
  if (!given) return settings.reject('"conn_str" must be a postgres:// URL, or settings such as "host=db user=me".');
  const inherited = Object.entries(variables).map(([name, variable]): [string, string] => [name, env[variable] ?? ""]);
  const all = new Map([...inherited, ...given].filter(([, value]) => value));
  // The driver fills these from the process.
  const unset = (["user", "password", "dbname", "options"] as const).filter((name) => !all.has(name));
  const ambient = unset.map((name) => (name === "password" ? "PGPASSWORD|PGPASSFILE" : variables[name]));
  settings.requireProcessVariables(new RegExp(`^(${ambient.join("|")})$`));
  const {
    host = "localhost",
    port = "5432",
    dbname = "",
    connect_timeout: timeout = "30",
    ...rest
  } = Object.fromEntries(all);
  // Terraform's driver insists on TLS unless told otherwise, and like libpq does not then check the certificate.
  const sslmode = host.startsWith("/") ? "disable" : (rest.sslmode ?? "require");
  const query = new URLSearchParams({ ...rest, host, port, sslmode, uselibpqcompat: "true" });
  return {
    name: `postgres://${host}:${port}/${dbname}`,
    config: {
      connectionString: `postgres:///${encodeURI(dbname)}?${query}`,
      connectionTimeoutMillis: Number(timeout) * 1000,
    },
  };
}

function fromUrl(text: string): [string, string][] | undefined {
  try {
    // libpq allows a user with no host, as in postgres://me@/db?host=/run/postgresql, and a URL does not.
    const filled = text.replace(/^(\w+:\/\/[^/?]*@)(?=[/?]|$)/, "$1none");
    const { hostname, port, username, password, pathname, searchParams } = new URL(filled);
    const host = filled === text ? hostname.replace(/^\[|\]$/g, "") : "";
    const parts = { host, port, user: username, password, dbname: pathname.slice(1) };
    return [
      ...Object.entries(parts).map(([name, part]): [string, string] => [name, decodeURIComponent(part)]),
      ...searchParams,
    ];
  } catch {
    return undefined;
  }
}

function fromPairs(text: string): [string, string][] | undefined {
  const pair = /\s*(\w+)\s*=\s*(?:'((?:[^'\\]|\\.)*)'|((?:[^\s\\']|\\.)*))/gy;
  if (text.replace(pair, "").trim() !== "") return undefined;
  return [...text.matchAll(pair)].map(([, name = "", quoted, bare]) => [
    name,
    (quoted ?? bare ?? "").replace(/\\(.)/g, "$1"),
  ]);
}
