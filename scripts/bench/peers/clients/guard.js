import { createClient } from "vercel-guard";

// The whole main entry counts towards the bundle.
export * from "vercel-guard";

export function connect(options) {
  const vercel = createClient(options);
  return {
    getProject: (projectId) => vercel.getProject({ projectId }),
    listProjects: () => vercel.listProjects({ limit: 100 }),
  };
}
