import { Vercel } from "@vercel/sdk";
import { officialOptions } from "./official-options.js";

export function connect({ teamId, ...options }) {
  const { projects } = new Vercel(officialOptions(options));
  return {
    getProject: (idOrName) => projects.getProject({ teamId, idOrName }),
    listProjects: () => projects.getProjects({ teamId, limit: "100" }),
  };
}
