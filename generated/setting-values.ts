// Made by `npm run generate`. Do not edit. Derived from Vercel's OpenAPI contract: see NOTICE.
export const settingValues = {
  updateProject: {
    framework: ["services","blitzjs","nextjs","gatsby","remix","react-router","astro","hexo","eleventy","docusaurus-2","docusaurus","preact","solidstart-1","solidstart","dojo","ember","vue","scully","ionic-angular","angular","polymer","svelte","sveltekit","sveltekit-1","ionic-react","create-react-app","gridsome","umijs","sapper","saber","stencil","nuxtjs","redwoodjs","hugo","jekyll","brunch","middleman","zola","hydrogen","vite","tanstack-start","vitepress","vuepress","parcel","fastapi","flask","fasthtml","django","sanity","storybook","nitro","hono","express","h3","koa","nestjs","elysia","fastify","xmcp","python","ruby","rust","node","go","actix-web","ash","axum","bun","container","eve","factory-eve","mastra","sanity-v2","tanstack-start-lovable"],
    nodeVersion: ["24.x","22.x","20.x","18.x","16.x","14.x","12.x","10.x"],
  },
  createProject: {
    framework: ["services","blitzjs","nextjs","gatsby","remix","react-router","astro","hexo","eleventy","docusaurus-2","docusaurus","preact","solidstart-1","solidstart","dojo","ember","vue","scully","ionic-angular","angular","polymer","svelte","sveltekit","sveltekit-1","ionic-react","create-react-app","gridsome","umijs","sapper","saber","stencil","nuxtjs","redwoodjs","hugo","jekyll","brunch","middleman","zola","hydrogen","vite","tanstack-start","vitepress","vuepress","parcel","fastapi","flask","fasthtml","django","sanity","storybook","nitro","hono","express","h3","koa","nestjs","elysia","fastify","xmcp","python","ruby","rust","node","go","actix-web","ash","axum","bun","container","eve","factory-eve","mastra","sanity-v2","tanstack-start-lovable"],
  },
  createDeployment: {
    framework: ["blitzjs","nextjs","gatsby","remix","react-router","astro","hexo","eleventy","docusaurus-2","docusaurus","preact","solidstart-1","solidstart","dojo","ember","vue","scully","ionic-angular","angular","polymer","svelte","sveltekit","sveltekit-1","ionic-react","create-react-app","gridsome","umijs","sapper","saber","stencil","nuxtjs","redwoodjs","hugo","jekyll","brunch","middleman","zola","hydrogen","vite","tanstack-start","vitepress","vuepress","parcel","fastapi","flask","fasthtml","django","sanity","storybook","nitro","hono","express","h3","koa","nestjs","elysia","fastify","xmcp","python","ruby","rust","node","go","services","actix-web","ash","axum","bun","container","eve","factory-eve","mastra","sanity-v2","tanstack-start-lovable"],
    nodeVersion: ["24.x","22.x","20.x","18.x","16.x","14.x","12.x","10.x","8.10.x"],
  },
};
