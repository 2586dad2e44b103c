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
var pattern0 = new RegExp("^(name)$", "u"), pattern1 = new RegExp("^(framework)$", "u"), pattern2 = new RegExp("^(buildCommand|installCommand|devCommand|outputDirectory|rootDirectory)$", "u"), func2 = require_ucs2length().default;
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (!(pattern0.test(key0) || pattern1.test(key0) || pattern2.test(key0))) {
        let err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    for (let key1 in data)
      if (pattern0.test(key1)) {
        let data0 = data[key1];
        if (typeof data0 == "string" && func2(data0) > 100) {
          let err1 = { instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part0/maxLength", keyword: "maxLength", params: { limit: 100 }, message: "must NOT have more than 100 characters" };
          vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
        }
      }
    for (let key3 in data)
      if (pattern2.test(key3)) {
        let data1 = data[key3];
        if (typeof data1 == "string" && func2(data1) > 256) {
          let err2 = { instancePath: instancePath + "/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part1/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
          vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
        }
      }
  }
  return validate10.errors = vErrors, errors === 0;
}
var updateProject = validate11;
var pattern6 = new RegExp("^(framework|nodeVersion)$", "u");
function validate11(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (!(pattern6.test(key0) || pattern2.test(key0))) {
        let err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    for (let key2 in data)
      if (pattern2.test(key2)) {
        let data0 = data[key2];
        if (typeof data0 == "string" && func2(data0) > 256) {
          let err1 = { instancePath: instancePath + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part1/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
          vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
        }
      }
  }
  return validate11.errors = vErrors, errors === 0;
}
var createDeployment = validate12;
var pattern10 = new RegExp("^(name|project|target|deploymentId|customEnvironmentSlugOrId|env|framework|buildCommand|devCommand|ignoreCommand|installCommand|outputDirectory|builds|bunVersion|cleanUrls|trailingSlash|headers|redirects|rewrites|routes|bulkRedirectsPath|functions|fluid|regions|functionFailoverRegions|passiveRegions|crons|schedules|proxy|daemons|services|experimentalServices|experimentalServicesV2|experimentalServiceGroups|relatedProjects)$", "u"), pattern11 = new RegExp("^(projectSettings)$", "u"), pattern12 = new RegExp("^(files)$", "u"), pattern13 = new RegExp("^(gitSource)$", "u"), pattern14 = new RegExp("^(gitMetadata)$", "u"), pattern15 = new RegExp("^(meta)$", "u"), pattern16 = new RegExp("^(build)$", "u"), pattern37 = new RegExp("^(commitSha|commitRef|commitMessage)$", "u"), pattern40 = new RegExp("^(env)$", "u");
function validate13(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (!(pattern6.test(key0) || pattern2.test(key0))) {
        let err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    for (let key2 in data)
      if (pattern2.test(key2)) {
        let data0 = data[key2];
        if (typeof data0 == "string" && func2(data0) > 256) {
          let err1 = { instancePath: instancePath + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part1/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
          vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
        }
      }
  }
  return validate13.errors = vErrors, errors === 0;
}
var schema22 = { enum: ["base64", "utf-8"] }, pattern24 = new RegExp("^(file|data|mode)$", "u"), pattern25 = new RegExp("^(encoding)$", "u");
function validate17(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (!(pattern24.test(key0) || pattern25.test(key0))) {
        let err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    for (let key2 in data)
      if (pattern25.test(key2)) {
        let data0 = data[key2];
        if (!(data0 === "base64" || data0 === "utf-8")) {
          let err1 = { instancePath: instancePath + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part6/enum", keyword: "enum", params: { allowedValues: schema22.enum }, message: "must be equal to one of the allowed values" };
          vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
        }
      }
  }
  return validate17.errors = vErrors, errors === 0;
}
var pattern28 = new RegExp("^(file|sha|size|mode)$", "u");
function validate16(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0, _errs0 = errors, valid0 = !1, _errs1 = errors;
  validate17(data, { instancePath, parentData, parentDataProperty, rootData }) || (vErrors = vErrors === null ? validate17.errors : vErrors.concat(validate17.errors), errors = vErrors.length);
  var _valid0 = _errs1 === errors;
  if (valid0 = valid0 || _valid0, !valid0) {
    let _errs2 = errors;
    if (data && typeof data == "object" && !Array.isArray(data)) {
      for (let key0 in data)
        if (!pattern28.test(key0)) {
          let err0 = { instancePath, schemaPath: "part7/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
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
  return validate16.errors = vErrors, errors === 0;
}
function validate15(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (Array.isArray(data)) {
    let len0 = data.length;
    for (let i0 = 0; i0 < len0; i0++)
      validate16(data[i0], { instancePath: instancePath + "/" + i0, parentData: data, parentDataProperty: i0, rootData }) || (vErrors = vErrors === null ? validate16.errors : vErrors.concat(validate16.errors), errors = vErrors.length);
  }
  return validate15.errors = vErrors, errors === 0;
}
var schema25 = { enum: ["github"] }, pattern30 = new RegExp("^(type)$", "u"), pattern31 = new RegExp("^(repoId)$", "u"), pattern32 = new RegExp("^(ref|sha)$", "u");
function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0, _errs0 = errors, valid0 = !1, _errs1 = errors;
  if (!(typeof data == "number" && isFinite(data))) {
    let err0 = { instancePath, schemaPath: "part11/type", keyword: "type", params: { type: "number" }, message: "must be number" };
    vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
  }
  var _valid0 = _errs1 === errors;
  if (valid0 = valid0 || _valid0, !valid0) {
    let _errs4 = errors;
    if (typeof data != "string") {
      let err1 = { instancePath, schemaPath: "part12/type", keyword: "type", params: { type: "string" }, message: "must be string" };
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
  return validate22.errors = vErrors, errors === 0;
}
function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (!(pattern30.test(key0) || pattern31.test(key0) || pattern32.test(key0))) {
        let err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    for (let key1 in data)
      if (pattern30.test(key1) && data[key1] !== "github") {
        let err1 = { instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part9/enum", keyword: "enum", params: { allowedValues: schema25.enum }, message: "must be equal to one of the allowed values" };
        vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
      }
    for (let key2 in data)
      pattern31.test(key2) && (validate22(data[key2], { instancePath: instancePath + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data, parentDataProperty: key2, rootData }) || (vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors), errors = vErrors.length));
  }
  return validate21.errors = vErrors, errors === 0;
}
function validate25(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (Object.keys(data).length > 100) {
      let err0 = { instancePath, schemaPath: "#/maxProperties", keyword: "maxProperties", params: { limit: 100 }, message: "must NOT have more than 100 properties" };
      vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
    }
    for (let key0 in data) {
      let data0 = data[key0];
      if (typeof data0 == "string" && func2(data0) > 65536) {
        let err1 = { instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part15/maxLength", keyword: "maxLength", params: { limit: 65536 }, message: "must NOT have more than 65536 characters" };
        vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
      }
    }
  }
  return validate25.errors = vErrors, errors === 0;
}
function validate12(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (!(pattern10.test(key0) || pattern11.test(key0) || pattern12.test(key0) || pattern13.test(key0) || pattern14.test(key0) || pattern15.test(key0) || pattern16.test(key0))) {
        let err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    for (let key2 in data)
      pattern11.test(key2) && (validate13(data[key2], { instancePath: instancePath + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data, parentDataProperty: key2, rootData }) || (vErrors = vErrors === null ? validate13.errors : vErrors.concat(validate13.errors), errors = vErrors.length));
    for (let key3 in data)
      pattern12.test(key3) && (validate15(data[key3], { instancePath: instancePath + "/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data, parentDataProperty: key3, rootData }) || (vErrors = vErrors === null ? validate15.errors : vErrors.concat(validate15.errors), errors = vErrors.length));
    for (let key4 in data)
      pattern13.test(key4) && (validate21(data[key4], { instancePath: instancePath + "/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data, parentDataProperty: key4, rootData }) || (vErrors = vErrors === null ? validate21.errors : vErrors.concat(validate21.errors), errors = vErrors.length));
    for (let key5 in data)
      if (pattern14.test(key5)) {
        let data3 = data[key5];
        if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
          for (let key6 in data3)
            if (!pattern37.test(key6)) {
              let err1 = { instancePath: instancePath + "/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part13/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key6 }, message: "must NOT have additional properties" };
              vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
            }
        }
      }
    for (let key7 in data)
      pattern15.test(key7) && (validate25(data[key7], { instancePath: instancePath + "/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data, parentDataProperty: key7, rootData }) || (vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors), errors = vErrors.length));
    for (let key8 in data)
      if (pattern16.test(key8)) {
        let data5 = data[key8];
        if (data5 && typeof data5 == "object" && !Array.isArray(data5)) {
          for (let key9 in data5)
            if (!pattern40.test(key9)) {
              let err2 = { instancePath: instancePath + "/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part16/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key9 }, message: "must NOT have additional properties" };
              vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
            }
        }
      }
  }
  return validate12.errors = vErrors, errors === 0;
}
var createProjectEnv = validate27;
var schema34 = { enum: ["system", "secret", "encrypted", "plain", "sensitive"] };
var schema38 = { enum: ["config", "secret"] }, pattern41 = new RegExp("^(key|value|customEnvironmentIds)$", "u"), pattern43 = new RegExp("^(target)$", "u"), pattern44 = new RegExp("^(gitBranch)$", "u"), pattern45 = new RegExp("^(visibility)$", "u");
var schema36 = { enum: ["production", "preview", "development"] };
function validate28(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (Array.isArray(data)) {
    let len0 = data.length;
    for (let i0 = 0; i0 < len0; i0++) {
      let data0 = data[i0];
      if (!(data0 === "production" || data0 === "preview" || data0 === "development")) {
        let err0 = { instancePath: instancePath + "/" + i0, schemaPath: "part19/enum", keyword: "enum", params: { allowedValues: schema36.enum }, message: "must be equal to one of the allowed values" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    }
  }
  return validate28.errors = vErrors, errors === 0;
}
function validate27(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (!(pattern41.test(key0) || pattern30.test(key0) || pattern43.test(key0) || pattern44.test(key0) || pattern45.test(key0))) {
        let err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    for (let key2 in data)
      if (pattern30.test(key2)) {
        let data0 = data[key2];
        if (!(data0 === "system" || data0 === "secret" || data0 === "encrypted" || data0 === "plain" || data0 === "sensitive")) {
          let err1 = { instancePath: instancePath + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part17/enum", keyword: "enum", params: { allowedValues: schema34.enum }, message: "must be equal to one of the allowed values" };
          vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
        }
      }
    for (let key3 in data)
      pattern43.test(key3) && (validate28(data[key3], { instancePath: instancePath + "/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data, parentDataProperty: key3, rootData }) || (vErrors = vErrors === null ? validate28.errors : vErrors.concat(validate28.errors), errors = vErrors.length));
    for (let key4 in data)
      if (pattern44.test(key4)) {
        let data2 = data[key4];
        if (typeof data2 == "string" && func2(data2) > 250) {
          let err2 = { instancePath: instancePath + "/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part20/maxLength", keyword: "maxLength", params: { limit: 250 }, message: "must NOT have more than 250 characters" };
          vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
        }
      }
    for (let key5 in data)
      if (pattern45.test(key5)) {
        let data3 = data[key5];
        if (!(data3 === "config" || data3 === "secret")) {
          let err3 = { instancePath: instancePath + "/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part21/enum", keyword: "enum", params: { allowedValues: schema38.enum }, message: "must be equal to one of the allowed values" };
          vErrors === null ? vErrors = [err3] : vErrors.push(err3), errors++;
        }
      }
  }
  return validate27.errors = vErrors, errors === 0;
}
var editProjectEnv = validate30;
var pattern52 = new RegExp("^(customEnvironmentIds)$", "u");
function validate30(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (!(pattern43.test(key0) || pattern52.test(key0))) {
        let err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    for (let key1 in data)
      pattern43.test(key1) && (validate28(data[key1], { instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data, parentDataProperty: key1, rootData }) || (vErrors = vErrors === null ? validate28.errors : vErrors.concat(validate28.errors), errors = vErrors.length));
  }
  return validate30.errors = vErrors, errors === 0;
}
var addProjectDomain = validate32;
var schema42 = { enum: [null, 301, 302, 307, 308] }, pattern55 = new RegExp("^(name|redirect)$", "u"), pattern57 = new RegExp("^(redirectStatusCode)$", "u");
function validate32(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (!(pattern55.test(key0) || pattern44.test(key0) || pattern57.test(key0))) {
        let err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    for (let key2 in data)
      if (pattern44.test(key2)) {
        let data0 = data[key2];
        if (typeof data0 == "string" && func2(data0) > 250) {
          let err1 = { instancePath: instancePath + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part20/maxLength", keyword: "maxLength", params: { limit: 250 }, message: "must NOT have more than 250 characters" };
          vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
        }
      }
    for (let key3 in data)
      if (pattern57.test(key3)) {
        let data1 = data[key3];
        if (!(data1 === null || data1 === 301 || data1 === 302 || data1 === 307 || data1 === 308)) {
          let err2 = { instancePath: instancePath + "/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part22/enum", keyword: "enum", params: { allowedValues: schema42.enum }, message: "must be equal to one of the allowed values" };
          vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
        }
      }
  }
  return validate32.errors = vErrors, errors === 0;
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
