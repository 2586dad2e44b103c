import { HTTPClient } from "@vercel/sdk/lib/http.js";

/** Only what a run names is set. All else keeps the official SDK's default. */
export const officialOptions = ({ token, fetch }) => ({
  bearerToken: token,
  httpClient: new HTTPClient({ fetcher: fetch }),
});
