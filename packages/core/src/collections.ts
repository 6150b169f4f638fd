export { entryFor, groupBy } from "@terrane/addrs";
