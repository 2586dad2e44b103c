// Made by `npm run generate`. Do not edit. Derived from src/operations.
export const hashes = {
  "vercel_list_projects": "v1:b749a31f97854b1ea303ed07be4ed67e9e95a58a7139671310bd6b80d4f319da",
  "vercel_get_project": "v1:ebbbdb9c8b3209c5946eb970868f1675bd617263e24fe4872b94c1a6e60a7c4e",
  "vercel_create_project": "v1:45827274b7fcafa8c52717eba3774381c30aa2a906e21f5b2bab170f82e4ea7f",
  "vercel_update_project": "v1:456db8f77f11f2ec31a8938d26bdef10c2c00487afeabbb7811ae0933d21ad66",
  "vercel_delete_project": "v1:19a0362e17697e4a0330e1ebeb04e872b38d42345643c370dff4557377077a95",
  "vercel_list_deployments": "v1:900f7545d9a3dbb9a8487e38e62495b675b52de3ec37d904e034efdf49dc61cb",
  "vercel_get_deployment": "v1:7ffa82dd1adaca746e31a60d37cbb861b7d79a9ec524022d3521f4f0089b79ba",
  "vercel_create_deployment": "v1:6141d0686d339c89c125a35ecd4a43c6c4058c26380a79a687f28bf0782e4a4a",
  "vercel_cancel_deployment": "v1:218ebdf91e678be7e12977b6822c2ba95febf9b3ab97e34e6553e1167e00f91e",
  "vercel_delete_deployment": "v1:17dd63dee82285c674ac98b5b3f1ebd240760ecf5887c3bc480fc3e7996ffe8f",
  "vercel_list_environment_variables": "v1:3d581172a75352b9cedf28a0f7ba5ccf8e1c5bc08e98bcfb38d3e676bc5df7ff",
  "vercel_upsert_environment_variable": "v1:240459e9136e5e24c5cf61ab1c7cf4106971a3d8e1b96881a3622a3036b9ecad",
  "vercel_delete_environment_variable": "v1:eb76e63a597f828d784ca879818733e2d5d3e1cd39576c9d7f4752dbe1143edf",
  "vercel_list_domains": "v1:3ed12b2458ce466179454b667547eac8cdf3ccebf6e39837d5e4b58594c1b0bc",
  "vercel_add_domain": "v1:3ee87cb07a15e041e2cea42fba44ffb3db6114665010ff5108951d2218f8e17c",
  "vercel_verify_domain": "v1:14ade25e2b38a287bc7784ccfb4a15d4a1c52c7a2b239599cded392138dfaa6c",
  "vercel_remove_domain": "v1:46727129b172959edba69275f27ae1c195f5e58a585e74e0a705a0afa77a891e"
};
