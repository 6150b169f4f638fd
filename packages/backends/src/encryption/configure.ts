import { earlyScope, type InputValues, type Module, nodeHost } from "@terrane/configs";
import { parseBody, parseJsonBody } from "@terrane/lang";
import { homeFolder } from "@terrane/registry";
import { checked } from "../storage/checked.ts";
import { lazy } from "../storage/lazy.ts";
import type { WorkingDirectory } from "../storage/storage.ts";
import { Assembler } from "./assemble.ts";
import { readDeclarations } from "./blocks.ts";
import { type Cipher, type Encryption, noCipher } from "./cipher.ts";
import { type Method, methodCipher } from "./methods.ts";

function cipherOf([primary, ...fallbacks]: readonly Method[]): Cipher {
  return primary ? methodCipher(primary, fallbacks) : noCipher;
}

export async function configureEncryption(
  working: WorkingDirectory,
  root: Module,
  inputs: InputValues,
): Promise<Encryption> {
  const { dir, env } = working;
  const assembler = checked((diagnostics) => {
    const text = env.TF_ENCRYPTION?.trim();
    const fromEnvironment =
      text &&
      (text.startsWith("{") ? parseJsonBody : parseBody)(
        { name: "TF_ENCRYPTION", text, confidential: true },
        diagnostics,
      );
    const declarations = readDeclarations(
      [root.encryption, fromEnvironment].flatMap((body) => body || []),
      diagnostics,
    );
    return new Assembler(declarations, earlyScope(root, inputs, nodeHost(dir, homeFolder(env)), diagnostics), working);
  });
  const [state, plan] = [cipherOf(await assembler.methods("state")), cipherOf(await assembler.methods("plan"))];
  // A provider is not told which data source it serves, so each of them may use any of these methods.
  const remoteState = lazy(async () => {
    const named = await Promise.all(
      assembler.addresses("remote_state_data_source").map((address) => assembler.methods(address)),
    );
    const usual = await assembler.methods("default");
    const plain: Method = { kind: "unencrypted", address: "default" };
    return cipherOf([...named.flat(), ...(usual.length > 0 ? usual : [plain])]);
  });
  return { state, plan, remoteState };
}
