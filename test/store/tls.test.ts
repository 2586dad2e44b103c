import { execFileSync } from "node:child_process";
import dns from "node:dns";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { TLSSocket } from "node:tls";
import { expect, onTestFinished, test, vi } from "vitest";
import { openStore } from "../../src/gateway/index.ts";
import { tempFolder } from "../support/command.ts";

const HOST = "db.example.test";
const TLS_REQUEST = "0000000804d2162f";
const ASK_FOR_PASSWORD = Buffer.from("520000000800000003", "hex");

function selfSigned() {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(tempFolder(), name));
  const options = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=${HOST}`;
  execFileSync("openssl", [...options.split(" "), "-keyout", key, "-out", cert], { stdio: "pipe" });
  return { key: readFileSync(key), cert: readFileSync(cert), path: cert };
}

/** Opens a store on a loopback server that asks for the password, and tells how that arrived, if it did. */
async function passwordAt(host, query, certificate = undefined) {
  const arrived = [];
  function answer(socket, channel) {
    socket.on("error", () => {});
    socket.on("data", (bytes) => {
      if (bytes.includes("hunter2")) {
        arrived.push(channel);
        socket.destroy();
      } else if (bytes.toString("hex") !== TLS_REQUEST) socket.write(ASK_FOR_PASSWORD);
      else if (!certificate) socket.write("N");
      else {
        socket.removeAllListeners("data").write("S");
        answer(new TLSSocket(socket, { isServer: true, ...certificate }), "encrypted");
      }
    });
  }
  const server = createServer((socket) => answer(socket, "in clear")).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { lookup } = dns;
  const spy = vi.spyOn(dns, "lookup").mockImplementation((_name, ...rest) => lookup("127.0.0.1", ...rest));
  onTestFinished(() => {
    spy.mockRestore();
    server.close();
  });
  const url = `postgres://me:hunter2@${host}:${server.address().port}/db?${query}`;
  const { message } = await openStore(url).catch((error) => error);
  return { arrived, message };
}

test.for([
  [HOST, ""],
  ["localhost", `host=${HOST}`],
  ["127.0.0.1.example.test", ""],
])("a server without TLS at %s?%s gets no password, whatever PGSSLMODE says", async ([host, query]) => {
  vi.stubEnv("PGSSLMODE", "disable");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await passwordAt(host, query)).toEqual({
    arrived: [],
    message: expect.stringContaining("sslmode=disable"),
  });
});

test("a certificate that nobody vouches for gets no password", async () => {
  expect((await passwordAt(HOST, "", selfSigned())).arrived).toEqual([]);
});

test("a certificate from a named authority gets it", async () => {
  const certificate = selfSigned();
  const query = `sslrootcert=${certificate.path}`;
  expect((await passwordAt(HOST, query, certificate)).arrived).toEqual(["encrypted"]);
});

test("a trusted certificate for another host gets no password", async () => {
  const certificate = selfSigned();
  expect(
    (await passwordAt("other.example.test", `sslrootcert=${certificate.path}`, certificate)).arrived,
  ).toEqual([]);
});

test.for([
  ["127.0.0.1", ""],
  ["localhost", ""],
  [HOST, "sslmode=disable"],
])("%s?%s needs no TLS", async ([host, query]) => {
  expect((await passwordAt(host, query)).arrived).toEqual(["in clear"]);
});
