import { fmtCommand } from "../fmt.ts";

export const command = fmtCommand("a stack's component and deployment files", {
  names: /\.(?:tfcomponent|tfstack|tfdeploy)\.hcl$/,
  description: ".tfcomponent.hcl, .tfstack.hcl and .tfdeploy.hcl files",
});
