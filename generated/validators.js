// Made by `npm run generate`. Do not edit. Derived from Vercel's OpenAPI contract: see NOTICE.
var __getOwnPropNames = Object.getOwnPropertyNames;
var __commonJS = (cb, mod) => function() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};

// node_modules/ajv/dist/runtime/ucs2length.js
var require_ucs2length = __commonJS({
  "node_modules/ajv/dist/runtime/ucs2length.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: !0 });
    function ucs2length(str) {
      let len = str.length, length = 0, pos = 0, value;
      for (; pos < len; )
        length++, value = str.charCodeAt(pos++), value >= 55296 && value <= 56319 && pos < len && (value = str.charCodeAt(pos), (value & 64512) === 56320 && pos++);
      return length;
    }
    exports.default = ucs2length;
    ucs2length.code = 'require("ajv/dist/runtime/ucs2length").default';
  }
});

// <stdin>
var createProject = validate10;
var pattern0 = new RegExp("^(name|framework|buildCommand|installCommand|devCommand|outputDirectory|rootDirectory)$", "u");
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (!pattern0.test(key0)) {
        let err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
  }
  return validate10.errors = vErrors, errors === 0;
}
var updateProject = validate11;
var pattern1 = new RegExp("^(framework|buildCommand|installCommand|devCommand|outputDirectory|rootDirectory|nodeVersion)$", "u");
function validate11(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (!pattern1.test(key0)) {
        let err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
  }
  return validate11.errors = vErrors, errors === 0;
}
var createDeployment = validate12;
var pattern2 = new RegExp("^(name|project|target|deploymentId|customEnvironmentSlugOrId|env|framework|buildCommand|devCommand|ignoreCommand|installCommand|outputDirectory|builds|bunVersion|cleanUrls|trailingSlash|headers|redirects|rewrites|routes|bulkRedirectsPath|functions|fluid|regions|functionFailoverRegions|passiveRegions|crons|schedules|proxy|daemons|services|experimentalServices|experimentalServicesV2|experimentalServiceGroups|relatedProjects)$", "u"), pattern3 = new RegExp("^(projectSettings)$", "u"), pattern4 = new RegExp("^(files)$", "u"), pattern5 = new RegExp("^(gitSource)$", "u"), pattern6 = new RegExp("^(gitMetadata)$", "u"), pattern7 = new RegExp("^(meta)$", "u"), pattern8 = new RegExp("^(build)$", "u"), pattern26 = new RegExp("^(commitSha|commitRef|commitMessage)$", "u"), pattern29 = new RegExp("^(env)$", "u");
var schema18 = { enum: ["base64", "utf-8"] }, pattern13 = new RegExp("^(file|data|mode)$", "u"), pattern14 = new RegExp("^(encoding)$", "u");
function validate15(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (!(pattern13.test(key0) || pattern14.test(key0))) {
        let err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    for (let key2 in data)
      if (pattern14.test(key2)) {
        let data0 = data[key2];
        if (!(data0 === "base64" || data0 === "utf-8")) {
          let err1 = { instancePath: instancePath + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part4/enum", keyword: "enum", params: { allowedValues: schema18.enum }, message: "must be equal to one of the allowed values" };
          vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
        }
      }
  }
  return validate15.errors = vErrors, errors === 0;
}
var pattern17 = new RegExp("^(file|sha|size|mode)$", "u");
function validate14(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0, _errs0 = errors, valid0 = !1, _errs1 = errors;
  validate15(data, { instancePath, parentData, parentDataProperty, rootData }) || (vErrors = vErrors === null ? validate15.errors : vErrors.concat(validate15.errors), errors = vErrors.length);
  var _valid0 = _errs1 === errors;
  if (valid0 = valid0 || _valid0, !valid0) {
    let _errs2 = errors;
    if (data && typeof data == "object" && !Array.isArray(data)) {
      for (let key0 in data)
        if (!pattern17.test(key0)) {
          let err0 = { instancePath, schemaPath: "part5/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
          vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
        }
    }
    var _valid0 = _errs2 === errors;
    valid0 = valid0 || _valid0;
  }
  if (valid0)
    errors = _errs0, vErrors !== null && (_errs0 ? vErrors.length = _errs0 : vErrors = null);
  else {
    let err1 = { instancePath, schemaPath: "#/anyOf", keyword: "anyOf", params: {}, message: "must match a schema in anyOf" };
    vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
  }
  return validate14.errors = vErrors, errors === 0;
}
function validate13(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (Array.isArray(data)) {
    let len0 = data.length;
    for (let i0 = 0; i0 < len0; i0++)
      validate14(data[i0], { instancePath: instancePath + "/" + i0, parentData: data, parentDataProperty: i0, rootData }) || (vErrors = vErrors === null ? validate14.errors : vErrors.concat(validate14.errors), errors = vErrors.length);
  }
  return validate13.errors = vErrors, errors === 0;
}
var schema21 = { enum: ["github"] }, pattern19 = new RegExp("^(type)$", "u"), pattern20 = new RegExp("^(repoId)$", "u"), pattern21 = new RegExp("^(ref|sha)$", "u");
function validate20(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0, _errs0 = errors, valid0 = !1, _errs1 = errors;
  if (!(typeof data == "number" && isFinite(data))) {
    let err0 = { instancePath, schemaPath: "part9/type", keyword: "type", params: { type: "number" }, message: "must be number" };
    vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
  }
  var _valid0 = _errs1 === errors;
  if (valid0 = valid0 || _valid0, !valid0) {
    let _errs4 = errors;
    if (typeof data != "string") {
      let err1 = { instancePath, schemaPath: "part10/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
    }
    var _valid0 = _errs4 === errors;
    valid0 = valid0 || _valid0;
  }
  if (valid0)
    errors = _errs0, vErrors !== null && (_errs0 ? vErrors.length = _errs0 : vErrors = null);
  else {
    let err2 = { instancePath, schemaPath: "#/anyOf", keyword: "anyOf", params: {}, message: "must match a schema in anyOf" };
    vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
  }
  return validate20.errors = vErrors, errors === 0;
}
function validate19(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (!(pattern19.test(key0) || pattern20.test(key0) || pattern21.test(key0))) {
        let err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    for (let key1 in data)
      if (pattern19.test(key1) && data[key1] !== "github") {
        let err1 = { instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part7/enum", keyword: "enum", params: { allowedValues: schema21.enum }, message: "must be equal to one of the allowed values" };
        vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
      }
    for (let key2 in data)
      pattern20.test(key2) && (validate20(data[key2], { instancePath: instancePath + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data, parentDataProperty: key2, rootData }) || (vErrors = vErrors === null ? validate20.errors : vErrors.concat(validate20.errors), errors = vErrors.length));
  }
  return validate19.errors = vErrors, errors === 0;
}
var func2 = require_ucs2length().default;
function validate23(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (Object.keys(data).length > 100) {
      let err0 = { instancePath, schemaPath: "#/maxProperties", keyword: "maxProperties", params: { limit: 100 }, message: "must NOT have more than 100 properties" };
      vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
    }
    for (let key0 in data) {
      let data0 = data[key0];
      if (typeof data0 == "string" && func2(data0) > 65536) {
        let err1 = { instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part13/maxLength", keyword: "maxLength", params: { limit: 65536 }, message: "must NOT have more than 65536 characters" };
        vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
      }
    }
  }
  return validate23.errors = vErrors, errors === 0;
}
function validate12(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (!(pattern2.test(key0) || pattern3.test(key0) || pattern4.test(key0) || pattern5.test(key0) || pattern6.test(key0) || pattern7.test(key0) || pattern8.test(key0))) {
        let err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    for (let key2 in data)
      if (pattern3.test(key2)) {
        let data0 = data[key2];
        if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
          for (let key3 in data0)
            if (!pattern1.test(key3)) {
              let err1 = { instancePath: instancePath + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part0/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, message: "must NOT have additional properties" };
              vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
            }
        }
      }
    for (let key4 in data)
      pattern4.test(key4) && (validate13(data[key4], { instancePath: instancePath + "/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data, parentDataProperty: key4, rootData }) || (vErrors = vErrors === null ? validate13.errors : vErrors.concat(validate13.errors), errors = vErrors.length));
    for (let key5 in data)
      pattern5.test(key5) && (validate19(data[key5], { instancePath: instancePath + "/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data, parentDataProperty: key5, rootData }) || (vErrors = vErrors === null ? validate19.errors : vErrors.concat(validate19.errors), errors = vErrors.length));
    for (let key6 in data)
      if (pattern6.test(key6)) {
        let data3 = data[key6];
        if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
          for (let key7 in data3)
            if (!pattern26.test(key7)) {
              let err2 = { instancePath: instancePath + "/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part11/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key7 }, message: "must NOT have additional properties" };
              vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
            }
        }
      }
    for (let key8 in data)
      pattern7.test(key8) && (validate23(data[key8], { instancePath: instancePath + "/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data, parentDataProperty: key8, rootData }) || (vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors), errors = vErrors.length));
    for (let key9 in data)
      if (pattern8.test(key9)) {
        let data5 = data[key9];
        if (data5 && typeof data5 == "object" && !Array.isArray(data5)) {
          for (let key10 in data5)
            if (!pattern29.test(key10)) {
              let err3 = { instancePath: instancePath + "/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part14/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key10 }, message: "must NOT have additional properties" };
              vErrors === null ? vErrors = [err3] : vErrors.push(err3), errors++;
            }
        }
      }
  }
  return validate12.errors = vErrors, errors === 0;
}
var createProjectEnv = validate25;
var schema30 = { enum: ["system", "secret", "encrypted", "plain", "sensitive"] }, schema33 = { enum: ["config", "secret"] }, pattern30 = new RegExp("^(key|value|gitBranch|customEnvironmentIds)$", "u"), pattern32 = new RegExp("^(target)$", "u"), pattern33 = new RegExp("^(visibility)$", "u");
var schema32 = { enum: ["production", "preview", "development"] };
function validate26(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (Array.isArray(data)) {
    let len0 = data.length;
    for (let i0 = 0; i0 < len0; i0++) {
      let data0 = data[i0];
      if (!(data0 === "production" || data0 === "preview" || data0 === "development")) {
        let err0 = { instancePath: instancePath + "/" + i0, schemaPath: "part17/enum", keyword: "enum", params: { allowedValues: schema32.enum }, message: "must be equal to one of the allowed values" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    }
  }
  return validate26.errors = vErrors, errors === 0;
}
function validate25(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (!(pattern30.test(key0) || pattern19.test(key0) || pattern32.test(key0) || pattern33.test(key0))) {
        let err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    for (let key2 in data)
      if (pattern19.test(key2)) {
        let data0 = data[key2];
        if (!(data0 === "system" || data0 === "secret" || data0 === "encrypted" || data0 === "plain" || data0 === "sensitive")) {
          let err1 = { instancePath: instancePath + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part15/enum", keyword: "enum", params: { allowedValues: schema30.enum }, message: "must be equal to one of the allowed values" };
          vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
        }
      }
    for (let key3 in data)
      pattern32.test(key3) && (validate26(data[key3], { instancePath: instancePath + "/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data, parentDataProperty: key3, rootData }) || (vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors), errors = vErrors.length));
    for (let key4 in data)
      if (pattern33.test(key4)) {
        let data2 = data[key4];
        if (!(data2 === "config" || data2 === "secret")) {
          let err2 = { instancePath: instancePath + "/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part18/enum", keyword: "enum", params: { allowedValues: schema33.enum }, message: "must be equal to one of the allowed values" };
          vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
        }
      }
  }
  return validate25.errors = vErrors, errors === 0;
}
var editProjectEnv = validate28;
var pattern39 = new RegExp("^(customEnvironmentIds)$", "u");
function validate28(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (!(pattern32.test(key0) || pattern39.test(key0))) {
        let err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    for (let key1 in data)
      pattern32.test(key1) && (validate26(data[key1], { instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data, parentDataProperty: key1, rootData }) || (vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors), errors = vErrors.length));
  }
  return validate28.errors = vErrors, errors === 0;
}
var addProjectDomain = validate30;
var schema36 = { enum: [null, 301, 302, 307, 308] }, pattern42 = new RegExp("^(name|gitBranch|redirect)$", "u"), pattern43 = new RegExp("^(redirectStatusCode)$", "u");
function validate30(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (!(pattern42.test(key0) || pattern43.test(key0))) {
        let err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    for (let key2 in data)
      if (pattern43.test(key2)) {
        let data0 = data[key2];
        if (!(data0 === null || data0 === 301 || data0 === 302 || data0 === 307 || data0 === 308)) {
          let err1 = { instancePath: instancePath + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part19/enum", keyword: "enum", params: { allowedValues: schema36.enum }, message: "must be equal to one of the allowed values" };
          vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
        }
      }
  }
  return validate30.errors = vErrors, errors === 0;
}
var bodyValidators = { createProject, updateProject, createDeployment, createProjectEnv, editProjectEnv, addProjectDomain };
export {
  addProjectDomain,
  bodyValidators,
  createDeployment,
  createProject,
  createProjectEnv,
  editProjectEnv,
  updateProject
};
