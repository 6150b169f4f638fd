// A stack keeps many states in one backend.
import assert from "node:assert/strict";
import { hcl } from "./folder.mjs";

const components = `component "first" { source = "./" }
component "next" {
  source   = "./"
  for_each = ["A/b", "c_d", "e"]
  inputs   = { n = component.first.n }
}`;

export const stackChecks = {
  async "a stack's deployments are applied from two folders at once, and Terraform opens a component"({
    here,
    there,
    server,
    settings,
  }) {
    const placed = (name) => (server.oneWorkspace ? server.config(name) : settings);
    for (const folder of [here, there]) {
      folder.write("main.tfcomponent.hcl", components);
      const backend = `backend "${server.type}" {\n${hcl(placed("${state.name}"))}}`;
      folder.write("main.tfdeploy.hcl", `${backend}\ndeployment "a" {}\ndeployment "b" {}\n`);
    }
    await Promise.all([
      here.run("terrane", "stacks", "apply", "-auto-approve", "-deployment=a"),
      there.run("terrane", "stacks", "apply", "-auto-approve", "-deployment=b"),
    ]);
    await here.run("terrane", "stacks", "plan", "-detailed-exitcode");

    const { deployments } = JSON.parse(await there.run("terrane", "stacks", "list", "-json"));
    const [{ workspace, location }] = deployments[0].components;
    there.useBackend(server.type, placed(location.split("/").at(-1)));
    there.env.TF_WORKSPACE = workspace;
    await there.run("terraform", "init");
    assert.equal(await there.run("terraform", "state", "list"), "terraform_data.first\nterraform_data.second\n");
    assert.equal((await here.run("terrane", "stacks", "destroy", "-auto-approve")).match(/8 destroyed/g).length, 2);
  },
};
