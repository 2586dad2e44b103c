import type { ToolName } from "./catalog.ts";

/** A path such as `files.executable` passes through lists without naming them. */
type ReleasedHash = readonly [hash: string, argumentsAddedNext: readonly string[]];

/**
 * Every hash that a release gave each tool, oldest first, with the arguments that the tool gained between that hash
 * and the next. Saved catalogs, connections and plans hold these hashes, so no row is ever removed.
 * When a tool gains an argument, add it to the tool's last row.
 */
export const RELEASED_HASHES: Readonly<Record<ToolName, readonly ReleasedHash[]>> = {
  vercel_list_projects: [
    ["v1:125bc12748304b55bfb318f6e644748db0f5ea2ec558edf35ae882b211da6a8d", []],
    ["v1:c5b0a1d9c04cb13d8c7f8747b25a4653cf37b0edc70cb8a15364c787ad472872", []],
    ["v1:b749a31f97854b1ea303ed07be4ed67e9e95a58a7139671310bd6b80d4f319da", []],
  ],
  vercel_get_project: [
    ["v1:2b4fc66dca989d3453579983adf84391a9ff962179f48e6864ff3781ba525ec5", []],
    ["v1:d523fb6db7976c0ae93c213d7e34fac562d2f8fe35d41306412e4286f7db0dc7", []],
    ["v1:ebbbdb9c8b3209c5946eb970868f1675bd617263e24fe4872b94c1a6e60a7c4e", []],
  ],
  vercel_create_project: [
    ["v1:cebb49f76203b1ab9e2c799487cc68656195965f6ccdc8cbcac9c0825ef7e8f4", []],
    ["v1:583551d5d14d68bb5c841d213ae7be68a5ce1b963c32a6cbcc3004dd8a16d6c5", []],
    ["v1:45827274b7fcafa8c52717eba3774381c30aa2a906e21f5b2bab170f82e4ea7f", []],
  ],
  vercel_update_project: [
    ["v1:6ff728b946c7b84691e9af70f5a212b68875bb34628123f558a5f891852e143f", []],
    ["v1:2aa3c18f5d122b168f8791e52ca4bd5e6e295c8df1e3e6be892e0f1a344377b0", []],
    ["v1:456db8f77f11f2ec31a8938d26bdef10c2c00487afeabbb7811ae0933d21ad66", []],
  ],
  vercel_delete_project: [["v1:19a0362e17697e4a0330e1ebeb04e872b38d42345643c370dff4557377077a95", []]],
  vercel_list_deployments: [
    [
      "v1:06706a6cf380faac3c1d9ce954607fdd202c5fde581fc9d59157b90d610a77ca",
      ["branch", "sha", "since", "until", "labels"],
    ],
    ["v1:3eec0b3eee748f64fabd58d64878b8b1452eed1400bcd72fd4761b841adca0a7", []],
    ["v1:900f7545d9a3dbb9a8487e38e62495b675b52de3ec37d904e034efdf49dc61cb", []],
  ],
  vercel_get_deployment: [
    ["v1:247ce9e02f63cbb5ec5ce3bd3808cfb228d2c80b385ff02e65645a9234c7bf0e", ["logLines"]],
    ["v1:ca36261aae57925a3c62114121298d055b4837c3c9b086e1afe6d85b71124b95", []],
    ["v1:7ffa82dd1adaca746e31a60d37cbb861b7d79a9ec524022d3521f4f0089b79ba", []],
  ],
  vercel_create_deployment: [
    [
      "v1:d86f7c4355da5148cedc2e7b2ec7213296b96b0bb724e9b24ed4057f72065f9e",
      [
        "files.executable",
        "gitSource.sha",
        "keepSettings",
        "customEnvironment",
        "labels",
        "gitMetadata",
        "force",
        "prebuilt",
      ],
    ],
    [
      "v1:348dda6acdb8e37a50498df015271444b28d28908c0cd4ff9bcf7565d440aeab",
      ["saveSettings", "variables", "files.link"],
    ],
    ["v1:6141d0686d339c89c125a35ecd4a43c6c4058c26380a79a687f28bf0782e4a4a", []],
  ],
  vercel_cancel_deployment: [
    ["v1:b1323ab9624ac1158a59636dbfbf3c50e935f88e48198cd9dcc58647433c3056", []],
    ["v1:626b1ce3c6d8f770de49f44600f7a13dcd1eccc1761e784d69d8a3a040088ed1", []],
    ["v1:218ebdf91e678be7e12977b6822c2ba95febf9b3ab97e34e6553e1167e00f91e", []],
  ],
  vercel_delete_deployment: [
    ["v1:335501c8631ec38c64eb6570abcfa3fefa3d91263692cb18b762c304cfdfc53f", ["onlyUnusedPreview"]],
    ["v1:17dd63dee82285c674ac98b5b3f1ebd240760ecf5887c3bc480fc3e7996ffe8f", []],
  ],
  vercel_list_environment_variables: [
    ["v1:27dd07323af820b413068bf1975cb5637dd9d75efad0c5e6317ffe12bdb29e0b", []],
    ["v1:cb719c1f90be321319b9fc5e3f70d9e61635dc08dbc9151382755bbd81fdfd60", []],
    ["v1:3d581172a75352b9cedf28a0f7ba5ccf8e1c5bc08e98bcfb38d3e676bc5df7ff", []],
  ],
  vercel_upsert_environment_variable: [
    [
      "v1:13b5865dac60a9e6e76f72728d3d14770af703dc9a6acb659930fb3098962a81",
      ["visibility", "customEnvironment"],
    ],
    ["v1:45d2fa42b3cb7edb9d0609b29cc6c7322822c70166dd5d314a4e4dbd0811f5c5", ["overwriteManaged"]],
    ["v1:240459e9136e5e24c5cf61ab1c7cf4106971a3d8e1b96881a3622a3036b9ecad", []],
  ],
  vercel_delete_environment_variable: [
    ["v1:4f49ff694ac77dae6e9a4eb2800cd4049e7fbfd23bbd4ad87835dec9df6c2deb", ["target", "customEnvironment"]],
    ["v1:eb76e63a597f828d784ca879818733e2d5d3e1cd39576c9d7f4752dbe1143edf", []],
  ],
  vercel_list_domains: [
    ["v1:8b05bb2b065f80f8946da881163b46ecf4a97c9ee562be22697a74de470c695c", ["domain"]],
    ["v1:8d520e72ecfc5a706f79f4e6ee97a868946175a6f9d89c3b619e228c783c1487", []],
    ["v1:3ed12b2458ce466179454b667547eac8cdf3ccebf6e39837d5e4b58594c1b0bc", []],
  ],
  vercel_add_domain: [
    [
      "v1:f304b312d339b577abd3bb0cee770bebb1d29ae22b20fda55b62e34a9a7e6b9a",
      ["redirect", "redirectStatusCode"],
    ],
    ["v1:3ee87cb07a15e041e2cea42fba44ffb3db6114665010ff5108951d2218f8e17c", []],
  ],
  vercel_verify_domain: [["v1:14ade25e2b38a287bc7784ccfb4a15d4a1c52c7a2b239599cded392138dfaa6c", []]],
  vercel_remove_domain: [["v1:46727129b172959edba69275f27ae1c195f5e58a585e74e0a705a0afa77a891e", []]],
};
