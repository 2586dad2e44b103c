import { amend, isPassing, VercelGuardError } from "../core/error.ts";
import { MIN_TOKEN_LENGTH } from "../core/redact.ts";
import { uploadFileRoute } from "../operations/deployments/routes.ts";
import { changedFile, forEachLimited, hashFiles, type Upload } from "../transport/upload.ts";
import type { VercelApi } from "../transport/vercel-api.ts";
import { notify } from "./options.ts";
import type { CallOptions } from "./types.ts";

const MAX_ATTEMPTS = 6;
/** A longer wait is for a daily quota, which the caller should hear of. */
const MAX_WAIT_MS = 120_000;

/** Reads each file for its digest, and looks for the call's token in it. A digest that was taken earlier must still hold. */
export async function hashUploads(
  api: VercelApi,
  files: readonly Omit<Upload, "sha">[],
  earlier?: ReadonlyMap<string, string>,
) {
  if (files.length === 0) return { uploads: [] };
  const { deadline, token } = api.setting;
  const { digests, holdsSecret } = await hashFiles(
    files,
    deadline,
    token.length < MIN_TOKEN_LENGTH ? undefined : token,
  );
  const uploads = files.map((it) => ({ ...it, sha: digests.get(it.file) ?? "" }));
  const changed = earlier && uploads.find(({ file, sha }) => earlier.get(file) !== sha);
  if (changed) throw changedFile(changed.file);
  return { uploads, holdsToken: holdsSecret };
}

/** Uploads files that Vercel lacks. A file is known by its digest, so sending one twice changes nothing. */
export async function uploadFiles(
  api: VercelApi,
  uploads: readonly Upload[],
  onProgress: CallOptions["onProgress"],
) {
  const { deadline, transport } = api.setting;
  const totalBytes = uploads.reduce((sum, { content }) => sum + content.size, 0);
  const progress = { uploadedFiles: 0, totalFiles: uploads.length, uploadedBytes: 0, totalBytes };
  // One refusal for the rate pauses every upload.
  let pause: Promise<void> | undefined;

  async function uploadOne(upload: Upload): Promise<void> {
    let reported = 0;
    // Progress never goes back, though a retry starts the file again.
    function report(bytes: number): void {
      progress.uploadedBytes += Math.max(0, bytes - reported);
      reported = Math.max(bytes, reported);
      notify(onProgress, { ...progress });
    }
    for (let attempt = 1; ; attempt++) {
      let sent = 0;
      try {
        await pause;
        const request = uploadFileRoute.with({ header: { "x-vercel-digest": upload.sha } });
        await api.upload(request, upload, (count) => {
          sent += count;
          report(sent);
        });
        progress.uploadedFiles++;
        return report(upload.content.size);
      } catch (error) {
        deadline.throwIfOver();
        if (!(error instanceof VercelGuardError) || !(error.status || isPassing(error))) throw error;
        const waitMs = error.retryAfterMs ?? (error.status === 429 ? 2000 : 100) * 2 ** attempt;
        if (!isPassing(error) || attempt === MAX_ATTEMPTS || waitMs > MAX_WAIT_MS)
          throw amend(error, {
            message: `The upload of ${JSON.stringify(upload.file)} failed. ${error.message}`,
          });
        deadline.renew(waitMs);
        const waiting = deadline.sleep(waitMs);
        if (error.status === 429) pause = waiting;
        await waiting;
      }
    }
  }
  notify(onProgress, { ...progress });
  await forEachLimited(uploads, transport.uploadsAtOnce, uploadOne);
}
