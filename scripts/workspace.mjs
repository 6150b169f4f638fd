import { runTask } from "./tasks.mjs";

runTask(process.argv[2]);
