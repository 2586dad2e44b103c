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
var func2 = require_ucs2length().default;
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.name === void 0) {
      let err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property 'name'" };
      vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
    }
    for (let key0 in data)
      if (!(key0 === "name" || key0 === "framework" || key0 === "buildCommand" || key0 === "installCommand" || key0 === "devCommand" || key0 === "outputDirectory" || key0 === "rootDirectory")) {
        let err1 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
      }
    if (data.name !== void 0) {
      let data0 = data.name;
      if (typeof data0 == "string") {
        if (func2(data0) > 100) {
          let err2 = { instancePath: instancePath + "/name", schemaPath: "part0/maxLength", keyword: "maxLength", params: { limit: 100 }, message: "must NOT have more than 100 characters" };
          vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
        }
      } else {
        let err3 = { instancePath: instancePath + "/name", schemaPath: "part0/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err3] : vErrors.push(err3), errors++;
      }
    }
    if (data.framework !== void 0) {
      let data1 = data.framework;
      if (typeof data1 != "string" && data1 !== null) {
        let err4 = { instancePath: instancePath + "/framework", schemaPath: "part1/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err4] : vErrors.push(err4), errors++;
      }
    }
    if (data.buildCommand !== void 0) {
      let data2 = data.buildCommand;
      if (typeof data2 != "string" && data2 !== null) {
        let err5 = { instancePath: instancePath + "/buildCommand", schemaPath: "part2/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err5] : vErrors.push(err5), errors++;
      }
      if (typeof data2 == "string" && func2(data2) > 256) {
        let err6 = { instancePath: instancePath + "/buildCommand", schemaPath: "part2/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err6] : vErrors.push(err6), errors++;
      }
    }
    if (data.installCommand !== void 0) {
      let data3 = data.installCommand;
      if (typeof data3 != "string" && data3 !== null) {
        let err7 = { instancePath: instancePath + "/installCommand", schemaPath: "part2/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err7] : vErrors.push(err7), errors++;
      }
      if (typeof data3 == "string" && func2(data3) > 256) {
        let err8 = { instancePath: instancePath + "/installCommand", schemaPath: "part2/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err8] : vErrors.push(err8), errors++;
      }
    }
    if (data.devCommand !== void 0) {
      let data4 = data.devCommand;
      if (typeof data4 != "string" && data4 !== null) {
        let err9 = { instancePath: instancePath + "/devCommand", schemaPath: "part2/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err9] : vErrors.push(err9), errors++;
      }
      if (typeof data4 == "string" && func2(data4) > 256) {
        let err10 = { instancePath: instancePath + "/devCommand", schemaPath: "part2/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err10] : vErrors.push(err10), errors++;
      }
    }
    if (data.outputDirectory !== void 0) {
      let data5 = data.outputDirectory;
      if (typeof data5 != "string" && data5 !== null) {
        let err11 = { instancePath: instancePath + "/outputDirectory", schemaPath: "part2/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err11] : vErrors.push(err11), errors++;
      }
      if (typeof data5 == "string" && func2(data5) > 256) {
        let err12 = { instancePath: instancePath + "/outputDirectory", schemaPath: "part2/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err12] : vErrors.push(err12), errors++;
      }
    }
    if (data.rootDirectory !== void 0) {
      let data6 = data.rootDirectory;
      if (typeof data6 != "string" && data6 !== null) {
        let err13 = { instancePath: instancePath + "/rootDirectory", schemaPath: "part2/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err13] : vErrors.push(err13), errors++;
      }
      if (typeof data6 == "string" && func2(data6) > 256) {
        let err14 = { instancePath: instancePath + "/rootDirectory", schemaPath: "part2/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err14] : vErrors.push(err14), errors++;
      }
    }
  } else {
    let err15 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" };
    vErrors === null ? vErrors = [err15] : vErrors.push(err15), errors++;
  }
  return validate10.errors = vErrors, errors === 0;
}
var updateProject = validate11;
function validate11(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (!(key0 === "framework" || key0 === "buildCommand" || key0 === "installCommand" || key0 === "devCommand" || key0 === "outputDirectory" || key0 === "rootDirectory" || key0 === "nodeVersion")) {
        let err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    if (data.framework !== void 0) {
      let data0 = data.framework;
      if (typeof data0 != "string" && data0 !== null) {
        let err1 = { instancePath: instancePath + "/framework", schemaPath: "part1/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
      }
    }
    if (data.buildCommand !== void 0) {
      let data1 = data.buildCommand;
      if (typeof data1 != "string" && data1 !== null) {
        let err2 = { instancePath: instancePath + "/buildCommand", schemaPath: "part2/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
      }
      if (typeof data1 == "string" && func2(data1) > 256) {
        let err3 = { instancePath: instancePath + "/buildCommand", schemaPath: "part2/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err3] : vErrors.push(err3), errors++;
      }
    }
    if (data.installCommand !== void 0) {
      let data2 = data.installCommand;
      if (typeof data2 != "string" && data2 !== null) {
        let err4 = { instancePath: instancePath + "/installCommand", schemaPath: "part2/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err4] : vErrors.push(err4), errors++;
      }
      if (typeof data2 == "string" && func2(data2) > 256) {
        let err5 = { instancePath: instancePath + "/installCommand", schemaPath: "part2/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err5] : vErrors.push(err5), errors++;
      }
    }
    if (data.devCommand !== void 0) {
      let data3 = data.devCommand;
      if (typeof data3 != "string" && data3 !== null) {
        let err6 = { instancePath: instancePath + "/devCommand", schemaPath: "part2/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err6] : vErrors.push(err6), errors++;
      }
      if (typeof data3 == "string" && func2(data3) > 256) {
        let err7 = { instancePath: instancePath + "/devCommand", schemaPath: "part2/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err7] : vErrors.push(err7), errors++;
      }
    }
    if (data.outputDirectory !== void 0) {
      let data4 = data.outputDirectory;
      if (typeof data4 != "string" && data4 !== null) {
        let err8 = { instancePath: instancePath + "/outputDirectory", schemaPath: "part2/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err8] : vErrors.push(err8), errors++;
      }
      if (typeof data4 == "string" && func2(data4) > 256) {
        let err9 = { instancePath: instancePath + "/outputDirectory", schemaPath: "part2/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err9] : vErrors.push(err9), errors++;
      }
    }
    if (data.rootDirectory !== void 0) {
      let data5 = data.rootDirectory;
      if (typeof data5 != "string" && data5 !== null) {
        let err10 = { instancePath: instancePath + "/rootDirectory", schemaPath: "part2/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err10] : vErrors.push(err10), errors++;
      }
      if (typeof data5 == "string" && func2(data5) > 256) {
        let err11 = { instancePath: instancePath + "/rootDirectory", schemaPath: "part2/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err11] : vErrors.push(err11), errors++;
      }
    }
    if (data.nodeVersion !== void 0 && typeof data.nodeVersion != "string") {
      let err12 = { instancePath: instancePath + "/nodeVersion", schemaPath: "part3/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err12] : vErrors.push(err12), errors++;
    }
  } else {
    let err13 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" };
    vErrors === null ? vErrors = [err13] : vErrors.push(err13), errors++;
  }
  return validate11.errors = vErrors, errors === 0;
}
var createDeployment = validate12, schema27 = { additionalProperties: !1, properties: { name: { $ref: "part3" }, project: { $ref: "part3" }, target: { $ref: "part3" }, projectSettings: { $ref: "part4" }, files: { $ref: "part10" }, gitSource: { $ref: "part14" }, gitMetadata: { $ref: "part15" }, deploymentId: { $ref: "part3" }, customEnvironmentSlugOrId: { $ref: "part3" }, meta: { $ref: "part17" }, env: { $ref: "part18" }, build: { $ref: "part19" }, framework: { $ref: "part1" }, buildCommand: { $ref: "part1" }, devCommand: { $ref: "part1" }, ignoreCommand: { $ref: "part1" }, installCommand: { $ref: "part1" }, outputDirectory: { $ref: "part1" }, builds: { $ref: "part21" }, bunVersion: { $ref: "part1" }, cleanUrls: { $ref: "part22" }, trailingSlash: { $ref: "part22" }, headers: { $ref: "part21" }, redirects: { $ref: "part21" }, rewrites: { $ref: "part21" }, routes: { $ref: "part21" }, bulkRedirectsPath: { $ref: "part1" }, functions: { $ref: "part23" }, fluid: { $ref: "part22" }, regions: { $ref: "part24" }, functionFailoverRegions: { $ref: "part24" }, passiveRegions: { $ref: "part24" }, crons: { $ref: "part21" }, schedules: { $ref: "part21" }, proxy: { $ref: "part23" }, daemons: { $ref: "part23" }, services: { $ref: "part23" }, experimentalServices: { $ref: "part23" }, experimentalServicesV2: { $ref: "part23" }, experimentalServiceGroups: { $ref: "part23" }, relatedProjects: { $ref: "part24" } }, required: ["name"], type: "object" };
var func13 = Object.prototype.hasOwnProperty;
function validate13(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (!(key0 === "framework" || key0 === "buildCommand" || key0 === "installCommand" || key0 === "devCommand" || key0 === "outputDirectory" || key0 === "rootDirectory" || key0 === "nodeVersion")) {
        let err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    if (data.framework !== void 0) {
      let data0 = data.framework;
      if (typeof data0 != "string" && data0 !== null) {
        let err1 = { instancePath: instancePath + "/framework", schemaPath: "part1/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
      }
    }
    if (data.buildCommand !== void 0) {
      let data1 = data.buildCommand;
      if (typeof data1 != "string" && data1 !== null) {
        let err2 = { instancePath: instancePath + "/buildCommand", schemaPath: "part2/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
      }
      if (typeof data1 == "string" && func2(data1) > 256) {
        let err3 = { instancePath: instancePath + "/buildCommand", schemaPath: "part2/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err3] : vErrors.push(err3), errors++;
      }
    }
    if (data.installCommand !== void 0) {
      let data2 = data.installCommand;
      if (typeof data2 != "string" && data2 !== null) {
        let err4 = { instancePath: instancePath + "/installCommand", schemaPath: "part2/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err4] : vErrors.push(err4), errors++;
      }
      if (typeof data2 == "string" && func2(data2) > 256) {
        let err5 = { instancePath: instancePath + "/installCommand", schemaPath: "part2/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err5] : vErrors.push(err5), errors++;
      }
    }
    if (data.devCommand !== void 0) {
      let data3 = data.devCommand;
      if (typeof data3 != "string" && data3 !== null) {
        let err6 = { instancePath: instancePath + "/devCommand", schemaPath: "part2/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err6] : vErrors.push(err6), errors++;
      }
      if (typeof data3 == "string" && func2(data3) > 256) {
        let err7 = { instancePath: instancePath + "/devCommand", schemaPath: "part2/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err7] : vErrors.push(err7), errors++;
      }
    }
    if (data.outputDirectory !== void 0) {
      let data4 = data.outputDirectory;
      if (typeof data4 != "string" && data4 !== null) {
        let err8 = { instancePath: instancePath + "/outputDirectory", schemaPath: "part2/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err8] : vErrors.push(err8), errors++;
      }
      if (typeof data4 == "string" && func2(data4) > 256) {
        let err9 = { instancePath: instancePath + "/outputDirectory", schemaPath: "part2/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err9] : vErrors.push(err9), errors++;
      }
    }
    if (data.rootDirectory !== void 0) {
      let data5 = data.rootDirectory;
      if (typeof data5 != "string" && data5 !== null) {
        let err10 = { instancePath: instancePath + "/rootDirectory", schemaPath: "part2/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err10] : vErrors.push(err10), errors++;
      }
      if (typeof data5 == "string" && func2(data5) > 256) {
        let err11 = { instancePath: instancePath + "/rootDirectory", schemaPath: "part2/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err11] : vErrors.push(err11), errors++;
      }
    }
    if (data.nodeVersion !== void 0 && typeof data.nodeVersion != "string") {
      let err12 = { instancePath: instancePath + "/nodeVersion", schemaPath: "part3/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err12] : vErrors.push(err12), errors++;
    }
  } else {
    let err13 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" };
    vErrors === null ? vErrors = [err13] : vErrors.push(err13), errors++;
  }
  return validate13.errors = vErrors, errors === 0;
}
var schema44 = { enum: ["base64", "utf-8"] };
function validate17(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.file === void 0) {
      let err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "file" }, message: "must have required property 'file'" };
      vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
    }
    if (data.data === void 0) {
      let err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "data" }, message: "must have required property 'data'" };
      vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
    }
    for (let key0 in data)
      if (!(key0 === "file" || key0 === "data" || key0 === "encoding" || key0 === "mode")) {
        let err2 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
      }
    if (data.file !== void 0 && typeof data.file != "string") {
      let err3 = { instancePath: instancePath + "/file", schemaPath: "part3/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err3] : vErrors.push(err3), errors++;
    }
    if (data.data !== void 0 && typeof data.data != "string") {
      let err4 = { instancePath: instancePath + "/data", schemaPath: "part3/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err4] : vErrors.push(err4), errors++;
    }
    if (data.encoding !== void 0) {
      let data2 = data.encoding;
      if (!(data2 === "base64" || data2 === "utf-8")) {
        let err5 = { instancePath: instancePath + "/encoding", schemaPath: "part5/enum", keyword: "enum", params: { allowedValues: schema44.enum }, message: "must be equal to one of the allowed values" };
        vErrors === null ? vErrors = [err5] : vErrors.push(err5), errors++;
      }
    }
    if (data.mode !== void 0) {
      let data3 = data.mode;
      if (!(typeof data3 == "number" && !(data3 % 1) && !isNaN(data3) && isFinite(data3))) {
        let err6 = { instancePath: instancePath + "/mode", schemaPath: "part6/type", keyword: "type", params: { type: "integer" }, message: "must be integer" };
        vErrors === null ? vErrors = [err6] : vErrors.push(err6), errors++;
      }
    }
  } else {
    let err7 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" };
    vErrors === null ? vErrors = [err7] : vErrors.push(err7), errors++;
  }
  return validate17.errors = vErrors, errors === 0;
}
function validate19(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.file === void 0) {
      let err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "file" }, message: "must have required property 'file'" };
      vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
    }
    for (let key0 in data)
      if (!(key0 === "file" || key0 === "sha" || key0 === "size" || key0 === "mode")) {
        let err1 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
      }
    if (data.file !== void 0 && typeof data.file != "string") {
      let err2 = { instancePath: instancePath + "/file", schemaPath: "part3/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
    }
    if (data.sha !== void 0 && typeof data.sha != "string") {
      let err3 = { instancePath: instancePath + "/sha", schemaPath: "part3/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err3] : vErrors.push(err3), errors++;
    }
    if (data.size !== void 0) {
      let data2 = data.size;
      if (!(typeof data2 == "number" && !(data2 % 1) && !isNaN(data2) && isFinite(data2))) {
        let err4 = { instancePath: instancePath + "/size", schemaPath: "part6/type", keyword: "type", params: { type: "integer" }, message: "must be integer" };
        vErrors === null ? vErrors = [err4] : vErrors.push(err4), errors++;
      }
    }
    if (data.mode !== void 0) {
      let data3 = data.mode;
      if (!(typeof data3 == "number" && !(data3 % 1) && !isNaN(data3) && isFinite(data3))) {
        let err5 = { instancePath: instancePath + "/mode", schemaPath: "part6/type", keyword: "type", params: { type: "integer" }, message: "must be integer" };
        vErrors === null ? vErrors = [err5] : vErrors.push(err5), errors++;
      }
    }
  } else {
    let err6 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" };
    vErrors === null ? vErrors = [err6] : vErrors.push(err6), errors++;
  }
  return validate19.errors = vErrors, errors === 0;
}
function validate16(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0, _errs0 = errors, valid0 = !1, _errs1 = errors;
  validate17(data, { instancePath, parentData, parentDataProperty, rootData }) || (vErrors = vErrors === null ? validate17.errors : vErrors.concat(validate17.errors), errors = vErrors.length);
  var _valid0 = _errs1 === errors;
  if (valid0 = valid0 || _valid0, !valid0) {
    let _errs2 = errors;
    validate19(data, { instancePath, parentData, parentDataProperty, rootData }) || (vErrors = vErrors === null ? validate19.errors : vErrors.concat(validate19.errors), errors = vErrors.length);
    var _valid0 = _errs2 === errors;
    valid0 = valid0 || _valid0;
  }
  if (valid0)
    errors = _errs0, vErrors !== null && (_errs0 ? vErrors.length = _errs0 : vErrors = null);
  else {
    let err0 = { instancePath, schemaPath: "#/anyOf", keyword: "anyOf", params: {}, message: "must match a schema in anyOf" };
    vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
  }
  return validate16.errors = vErrors, errors === 0;
}
function validate15(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (Array.isArray(data)) {
    let len0 = data.length;
    for (let i0 = 0; i0 < len0; i0++)
      validate16(data[i0], { instancePath: instancePath + "/" + i0, parentData: data, parentDataProperty: i0, rootData }) || (vErrors = vErrors === null ? validate16.errors : vErrors.concat(validate16.errors), errors = vErrors.length);
  } else {
    let err0 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "array" }, message: "must be array" };
    vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
  }
  return validate15.errors = vErrors, errors === 0;
}
var schema52 = { enum: ["github"], type: "string" };
function validate24(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0, _errs0 = errors, valid0 = !1, _errs1 = errors;
  if (!(typeof data == "number" && isFinite(data))) {
    let err0 = { instancePath, schemaPath: "part12/type", keyword: "type", params: { type: "number" }, message: "must be number" };
    vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
  }
  var _valid0 = _errs1 === errors;
  if (valid0 = valid0 || _valid0, !valid0) {
    let _errs4 = errors;
    if (typeof data != "string") {
      let err1 = { instancePath, schemaPath: "part3/type", keyword: "type", params: { type: "string" }, message: "must be string" };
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
  return validate24.errors = vErrors, errors === 0;
}
function validate23(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.type === void 0) {
      let err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property 'type'" };
      vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
    }
    if (data.ref === void 0) {
      let err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "ref" }, message: "must have required property 'ref'" };
      vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
    }
    if (data.repoId === void 0) {
      let err2 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "repoId" }, message: "must have required property 'repoId'" };
      vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
    }
    for (let key0 in data)
      if (!(key0 === "type" || key0 === "repoId" || key0 === "ref" || key0 === "sha")) {
        let err3 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err3] : vErrors.push(err3), errors++;
      }
    if (data.type !== void 0) {
      let data0 = data.type;
      if (typeof data0 != "string") {
        let err4 = { instancePath: instancePath + "/type", schemaPath: "part11/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err4] : vErrors.push(err4), errors++;
      }
      if (data0 !== "github") {
        let err5 = { instancePath: instancePath + "/type", schemaPath: "part11/enum", keyword: "enum", params: { allowedValues: schema52.enum }, message: "must be equal to one of the allowed values" };
        vErrors === null ? vErrors = [err5] : vErrors.push(err5), errors++;
      }
    }
    if (data.repoId !== void 0 && (validate24(data.repoId, { instancePath: instancePath + "/repoId", parentData: data, parentDataProperty: "repoId", rootData }) || (vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors), errors = vErrors.length)), data.ref !== void 0 && typeof data.ref != "string") {
      let err6 = { instancePath: instancePath + "/ref", schemaPath: "part3/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err6] : vErrors.push(err6), errors++;
    }
    if (data.sha !== void 0 && typeof data.sha != "string") {
      let err7 = { instancePath: instancePath + "/sha", schemaPath: "part3/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err7] : vErrors.push(err7), errors++;
    }
  } else {
    let err8 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" };
    vErrors === null ? vErrors = [err8] : vErrors.push(err8), errors++;
  }
  return validate23.errors = vErrors, errors === 0;
}
function validate27(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (!(key0 === "commitSha" || key0 === "commitRef" || key0 === "commitMessage")) {
        let err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    if (data.commitSha !== void 0 && typeof data.commitSha != "string") {
      let err1 = { instancePath: instancePath + "/commitSha", schemaPath: "part3/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
    }
    if (data.commitRef !== void 0 && typeof data.commitRef != "string") {
      let err2 = { instancePath: instancePath + "/commitRef", schemaPath: "part3/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
    }
    if (data.commitMessage !== void 0 && typeof data.commitMessage != "string") {
      let err3 = { instancePath: instancePath + "/commitMessage", schemaPath: "part3/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err3] : vErrors.push(err3), errors++;
    }
  } else {
    let err4 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" };
    vErrors === null ? vErrors = [err4] : vErrors.push(err4), errors++;
  }
  return validate27.errors = vErrors, errors === 0;
}
function validate29(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (Object.keys(data).length > 100) {
      let err0 = { instancePath, schemaPath: "#/maxProperties", keyword: "maxProperties", params: { limit: 100 }, message: "must NOT have more than 100 properties" };
      vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
    }
    for (let key0 in data) {
      let data0 = data[key0];
      if (typeof data0 == "string") {
        if (func2(data0) > 65536) {
          let err1 = { instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part16/maxLength", keyword: "maxLength", params: { limit: 65536 }, message: "must NOT have more than 65536 characters" };
          vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
        }
      } else {
        let err2 = { instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part16/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
      }
    }
  } else {
    let err3 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" };
    vErrors === null ? vErrors = [err3] : vErrors.push(err3), errors++;
  }
  return validate29.errors = vErrors, errors === 0;
}
function validate31(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (typeof data[key0] != "string") {
        let err0 = { instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "part3/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
  } else {
    let err1 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" };
    vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
  }
  return validate31.errors = vErrors, errors === 0;
}
function validate33(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (key0 !== "env") {
        let err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    data.env !== void 0 && (validate31(data.env, { instancePath: instancePath + "/env", parentData: data, parentDataProperty: "env", rootData }) || (vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors), errors = vErrors.length));
  } else {
    let err1 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" };
    vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
  }
  return validate33.errors = vErrors, errors === 0;
}
function validate36(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (!Array.isArray(data)) {
    let err0 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "array" }, message: "must be array" };
    vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
  }
  return validate36.errors = vErrors, errors === 0;
}
function validate42(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (Array.isArray(data)) {
    let len0 = data.length;
    for (let i0 = 0; i0 < len0; i0++)
      if (typeof data[i0] != "string") {
        let err0 = { instancePath: instancePath + "/" + i0, schemaPath: "part3/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
  } else {
    let err1 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "array" }, message: "must be array" };
    vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
  }
  return validate42.errors = vErrors, errors === 0;
}
function validate12(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.name === void 0) {
      let err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property 'name'" };
      vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
    }
    for (let key0 in data)
      if (!func13.call(schema27.properties, key0)) {
        let err1 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
      }
    if (data.name !== void 0 && typeof data.name != "string") {
      let err2 = { instancePath: instancePath + "/name", schemaPath: "part3/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
    }
    if (data.project !== void 0 && typeof data.project != "string") {
      let err3 = { instancePath: instancePath + "/project", schemaPath: "part3/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err3] : vErrors.push(err3), errors++;
    }
    if (data.target !== void 0 && typeof data.target != "string") {
      let err4 = { instancePath: instancePath + "/target", schemaPath: "part3/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err4] : vErrors.push(err4), errors++;
    }
    if (data.projectSettings !== void 0 && (validate13(data.projectSettings, { instancePath: instancePath + "/projectSettings", parentData: data, parentDataProperty: "projectSettings", rootData }) || (vErrors = vErrors === null ? validate13.errors : vErrors.concat(validate13.errors), errors = vErrors.length)), data.files !== void 0 && (validate15(data.files, { instancePath: instancePath + "/files", parentData: data, parentDataProperty: "files", rootData }) || (vErrors = vErrors === null ? validate15.errors : vErrors.concat(validate15.errors), errors = vErrors.length)), data.gitSource !== void 0 && (validate23(data.gitSource, { instancePath: instancePath + "/gitSource", parentData: data, parentDataProperty: "gitSource", rootData }) || (vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors), errors = vErrors.length)), data.gitMetadata !== void 0 && (validate27(data.gitMetadata, { instancePath: instancePath + "/gitMetadata", parentData: data, parentDataProperty: "gitMetadata", rootData }) || (vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors), errors = vErrors.length)), data.deploymentId !== void 0 && typeof data.deploymentId != "string") {
      let err5 = { instancePath: instancePath + "/deploymentId", schemaPath: "part3/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err5] : vErrors.push(err5), errors++;
    }
    if (data.customEnvironmentSlugOrId !== void 0 && typeof data.customEnvironmentSlugOrId != "string") {
      let err6 = { instancePath: instancePath + "/customEnvironmentSlugOrId", schemaPath: "part3/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err6] : vErrors.push(err6), errors++;
    }
    if (data.meta !== void 0 && (validate29(data.meta, { instancePath: instancePath + "/meta", parentData: data, parentDataProperty: "meta", rootData }) || (vErrors = vErrors === null ? validate29.errors : vErrors.concat(validate29.errors), errors = vErrors.length)), data.env !== void 0 && (validate31(data.env, { instancePath: instancePath + "/env", parentData: data, parentDataProperty: "env", rootData }) || (vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors), errors = vErrors.length)), data.build !== void 0 && (validate33(data.build, { instancePath: instancePath + "/build", parentData: data, parentDataProperty: "build", rootData }) || (vErrors = vErrors === null ? validate33.errors : vErrors.concat(validate33.errors), errors = vErrors.length)), data.framework !== void 0) {
      let data12 = data.framework;
      if (typeof data12 != "string" && data12 !== null) {
        let err7 = { instancePath: instancePath + "/framework", schemaPath: "part1/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err7] : vErrors.push(err7), errors++;
      }
    }
    if (data.buildCommand !== void 0) {
      let data13 = data.buildCommand;
      if (typeof data13 != "string" && data13 !== null) {
        let err8 = { instancePath: instancePath + "/buildCommand", schemaPath: "part1/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err8] : vErrors.push(err8), errors++;
      }
    }
    if (data.devCommand !== void 0) {
      let data14 = data.devCommand;
      if (typeof data14 != "string" && data14 !== null) {
        let err9 = { instancePath: instancePath + "/devCommand", schemaPath: "part1/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err9] : vErrors.push(err9), errors++;
      }
    }
    if (data.ignoreCommand !== void 0) {
      let data15 = data.ignoreCommand;
      if (typeof data15 != "string" && data15 !== null) {
        let err10 = { instancePath: instancePath + "/ignoreCommand", schemaPath: "part1/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err10] : vErrors.push(err10), errors++;
      }
    }
    if (data.installCommand !== void 0) {
      let data16 = data.installCommand;
      if (typeof data16 != "string" && data16 !== null) {
        let err11 = { instancePath: instancePath + "/installCommand", schemaPath: "part1/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err11] : vErrors.push(err11), errors++;
      }
    }
    if (data.outputDirectory !== void 0) {
      let data17 = data.outputDirectory;
      if (typeof data17 != "string" && data17 !== null) {
        let err12 = { instancePath: instancePath + "/outputDirectory", schemaPath: "part1/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err12] : vErrors.push(err12), errors++;
      }
    }
    if (data.builds !== void 0 && (validate36(data.builds, { instancePath: instancePath + "/builds", parentData: data, parentDataProperty: "builds", rootData }) || (vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors), errors = vErrors.length)), data.bunVersion !== void 0) {
      let data19 = data.bunVersion;
      if (typeof data19 != "string" && data19 !== null) {
        let err13 = { instancePath: instancePath + "/bunVersion", schemaPath: "part1/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err13] : vErrors.push(err13), errors++;
      }
    }
    if (data.cleanUrls !== void 0 && typeof data.cleanUrls != "boolean") {
      let err14 = { instancePath: instancePath + "/cleanUrls", schemaPath: "part22/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean" };
      vErrors === null ? vErrors = [err14] : vErrors.push(err14), errors++;
    }
    if (data.trailingSlash !== void 0 && typeof data.trailingSlash != "boolean") {
      let err15 = { instancePath: instancePath + "/trailingSlash", schemaPath: "part22/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean" };
      vErrors === null ? vErrors = [err15] : vErrors.push(err15), errors++;
    }
    if (data.headers !== void 0 && (validate36(data.headers, { instancePath: instancePath + "/headers", parentData: data, parentDataProperty: "headers", rootData }) || (vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors), errors = vErrors.length)), data.redirects !== void 0 && (validate36(data.redirects, { instancePath: instancePath + "/redirects", parentData: data, parentDataProperty: "redirects", rootData }) || (vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors), errors = vErrors.length)), data.rewrites !== void 0 && (validate36(data.rewrites, { instancePath: instancePath + "/rewrites", parentData: data, parentDataProperty: "rewrites", rootData }) || (vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors), errors = vErrors.length)), data.routes !== void 0 && (validate36(data.routes, { instancePath: instancePath + "/routes", parentData: data, parentDataProperty: "routes", rootData }) || (vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors), errors = vErrors.length)), data.bulkRedirectsPath !== void 0) {
      let data26 = data.bulkRedirectsPath;
      if (typeof data26 != "string" && data26 !== null) {
        let err16 = { instancePath: instancePath + "/bulkRedirectsPath", schemaPath: "part1/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err16] : vErrors.push(err16), errors++;
      }
    }
    if (data.functions !== void 0) {
      let data27 = data.functions;
      if (!(data27 && typeof data27 == "object" && !Array.isArray(data27))) {
        let err17 = { instancePath: instancePath + "/functions", schemaPath: "part23/type", keyword: "type", params: { type: "object" }, message: "must be object" };
        vErrors === null ? vErrors = [err17] : vErrors.push(err17), errors++;
      }
    }
    if (data.fluid !== void 0 && typeof data.fluid != "boolean") {
      let err18 = { instancePath: instancePath + "/fluid", schemaPath: "part22/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean" };
      vErrors === null ? vErrors = [err18] : vErrors.push(err18), errors++;
    }
    if (data.regions !== void 0 && (validate42(data.regions, { instancePath: instancePath + "/regions", parentData: data, parentDataProperty: "regions", rootData }) || (vErrors = vErrors === null ? validate42.errors : vErrors.concat(validate42.errors), errors = vErrors.length)), data.functionFailoverRegions !== void 0 && (validate42(data.functionFailoverRegions, { instancePath: instancePath + "/functionFailoverRegions", parentData: data, parentDataProperty: "functionFailoverRegions", rootData }) || (vErrors = vErrors === null ? validate42.errors : vErrors.concat(validate42.errors), errors = vErrors.length)), data.passiveRegions !== void 0 && (validate42(data.passiveRegions, { instancePath: instancePath + "/passiveRegions", parentData: data, parentDataProperty: "passiveRegions", rootData }) || (vErrors = vErrors === null ? validate42.errors : vErrors.concat(validate42.errors), errors = vErrors.length)), data.crons !== void 0 && (validate36(data.crons, { instancePath: instancePath + "/crons", parentData: data, parentDataProperty: "crons", rootData }) || (vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors), errors = vErrors.length)), data.schedules !== void 0 && (validate36(data.schedules, { instancePath: instancePath + "/schedules", parentData: data, parentDataProperty: "schedules", rootData }) || (vErrors = vErrors === null ? validate36.errors : vErrors.concat(validate36.errors), errors = vErrors.length)), data.proxy !== void 0) {
      let data34 = data.proxy;
      if (!(data34 && typeof data34 == "object" && !Array.isArray(data34))) {
        let err19 = { instancePath: instancePath + "/proxy", schemaPath: "part23/type", keyword: "type", params: { type: "object" }, message: "must be object" };
        vErrors === null ? vErrors = [err19] : vErrors.push(err19), errors++;
      }
    }
    if (data.daemons !== void 0) {
      let data35 = data.daemons;
      if (!(data35 && typeof data35 == "object" && !Array.isArray(data35))) {
        let err20 = { instancePath: instancePath + "/daemons", schemaPath: "part23/type", keyword: "type", params: { type: "object" }, message: "must be object" };
        vErrors === null ? vErrors = [err20] : vErrors.push(err20), errors++;
      }
    }
    if (data.services !== void 0) {
      let data36 = data.services;
      if (!(data36 && typeof data36 == "object" && !Array.isArray(data36))) {
        let err21 = { instancePath: instancePath + "/services", schemaPath: "part23/type", keyword: "type", params: { type: "object" }, message: "must be object" };
        vErrors === null ? vErrors = [err21] : vErrors.push(err21), errors++;
      }
    }
    if (data.experimentalServices !== void 0) {
      let data37 = data.experimentalServices;
      if (!(data37 && typeof data37 == "object" && !Array.isArray(data37))) {
        let err22 = { instancePath: instancePath + "/experimentalServices", schemaPath: "part23/type", keyword: "type", params: { type: "object" }, message: "must be object" };
        vErrors === null ? vErrors = [err22] : vErrors.push(err22), errors++;
      }
    }
    if (data.experimentalServicesV2 !== void 0) {
      let data38 = data.experimentalServicesV2;
      if (!(data38 && typeof data38 == "object" && !Array.isArray(data38))) {
        let err23 = { instancePath: instancePath + "/experimentalServicesV2", schemaPath: "part23/type", keyword: "type", params: { type: "object" }, message: "must be object" };
        vErrors === null ? vErrors = [err23] : vErrors.push(err23), errors++;
      }
    }
    if (data.experimentalServiceGroups !== void 0) {
      let data39 = data.experimentalServiceGroups;
      if (!(data39 && typeof data39 == "object" && !Array.isArray(data39))) {
        let err24 = { instancePath: instancePath + "/experimentalServiceGroups", schemaPath: "part23/type", keyword: "type", params: { type: "object" }, message: "must be object" };
        vErrors === null ? vErrors = [err24] : vErrors.push(err24), errors++;
      }
    }
    data.relatedProjects !== void 0 && (validate42(data.relatedProjects, { instancePath: instancePath + "/relatedProjects", parentData: data, parentDataProperty: "relatedProjects", rootData }) || (vErrors = vErrors === null ? validate42.errors : vErrors.concat(validate42.errors), errors = vErrors.length));
  } else {
    let err25 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" };
    vErrors === null ? vErrors = [err25] : vErrors.push(err25), errors++;
  }
  return validate12.errors = vErrors, errors === 0;
}
var createProjectEnv = validate49;
var schema96 = { type: "string", enum: ["system", "secret", "encrypted", "plain", "sensitive"] };
var schema100 = { type: "string", enum: ["config", "secret"] };
var schema98 = { enum: ["production", "preview", "development"] };
function validate50(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (Array.isArray(data)) {
    let len0 = data.length;
    for (let i0 = 0; i0 < len0; i0++) {
      let data0 = data[i0];
      if (!(data0 === "production" || data0 === "preview" || data0 === "development")) {
        let err0 = { instancePath: instancePath + "/" + i0, schemaPath: "part26/enum", keyword: "enum", params: { allowedValues: schema98.enum }, message: "must be equal to one of the allowed values" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    }
  } else {
    let err1 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "array" }, message: "must be array" };
    vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
  }
  return validate50.errors = vErrors, errors === 0;
}
function validate49(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0, _errs1 = errors, valid0 = !1, _errs2 = errors;
  if (data && typeof data == "object" && !Array.isArray(data) && data.target === void 0) {
    let err0 = { instancePath, schemaPath: "part30/required", keyword: "required", params: { missingProperty: "target" }, message: "must have required property 'target'" };
    vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
  }
  var _valid0 = _errs2 === errors;
  if (valid0 = valid0 || _valid0, !valid0) {
    let _errs4 = errors;
    if (data && typeof data == "object" && !Array.isArray(data) && data.customEnvironmentIds === void 0) {
      let err1 = { instancePath, schemaPath: "part31/required", keyword: "required", params: { missingProperty: "customEnvironmentIds" }, message: "must have required property 'customEnvironmentIds'" };
      vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
    }
    var _valid0 = _errs4 === errors;
    valid0 = valid0 || _valid0;
  }
  if (valid0)
    errors = _errs1, vErrors !== null && (_errs1 ? vErrors.length = _errs1 : vErrors = null);
  else {
    let err2 = { instancePath, schemaPath: "#/anyOf", keyword: "anyOf", params: {}, message: "must match a schema in anyOf" };
    vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
  }
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.key === void 0) {
      let err3 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "key" }, message: "must have required property 'key'" };
      vErrors === null ? vErrors = [err3] : vErrors.push(err3), errors++;
    }
    if (data.value === void 0) {
      let err4 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "value" }, message: "must have required property 'value'" };
      vErrors === null ? vErrors = [err4] : vErrors.push(err4), errors++;
    }
    if (data.type === void 0) {
      let err5 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property 'type'" };
      vErrors === null ? vErrors = [err5] : vErrors.push(err5), errors++;
    }
    for (let key0 in data)
      if (!(key0 === "key" || key0 === "value" || key0 === "type" || key0 === "target" || key0 === "gitBranch" || key0 === "visibility" || key0 === "customEnvironmentIds")) {
        let err6 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err6] : vErrors.push(err6), errors++;
      }
    if (data.key !== void 0 && typeof data.key != "string") {
      let err7 = { instancePath: instancePath + "/key", schemaPath: "part3/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err7] : vErrors.push(err7), errors++;
    }
    if (data.value !== void 0 && typeof data.value != "string") {
      let err8 = { instancePath: instancePath + "/value", schemaPath: "part3/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err8] : vErrors.push(err8), errors++;
    }
    if (data.type !== void 0) {
      let data2 = data.type;
      if (typeof data2 != "string") {
        let err9 = { instancePath: instancePath + "/type", schemaPath: "part25/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err9] : vErrors.push(err9), errors++;
      }
      if (!(data2 === "system" || data2 === "secret" || data2 === "encrypted" || data2 === "plain" || data2 === "sensitive")) {
        let err10 = { instancePath: instancePath + "/type", schemaPath: "part25/enum", keyword: "enum", params: { allowedValues: schema96.enum }, message: "must be equal to one of the allowed values" };
        vErrors === null ? vErrors = [err10] : vErrors.push(err10), errors++;
      }
    }
    if (data.target !== void 0 && (validate50(data.target, { instancePath: instancePath + "/target", parentData: data, parentDataProperty: "target", rootData }) || (vErrors = vErrors === null ? validate50.errors : vErrors.concat(validate50.errors), errors = vErrors.length)), data.gitBranch !== void 0) {
      let data4 = data.gitBranch;
      if (typeof data4 != "string" && data4 !== null) {
        let err11 = { instancePath: instancePath + "/gitBranch", schemaPath: "part28/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err11] : vErrors.push(err11), errors++;
      }
      if (typeof data4 == "string" && func2(data4) > 250) {
        let err12 = { instancePath: instancePath + "/gitBranch", schemaPath: "part28/maxLength", keyword: "maxLength", params: { limit: 250 }, message: "must NOT have more than 250 characters" };
        vErrors === null ? vErrors = [err12] : vErrors.push(err12), errors++;
      }
    }
    if (data.visibility !== void 0) {
      let data5 = data.visibility;
      if (typeof data5 != "string") {
        let err13 = { instancePath: instancePath + "/visibility", schemaPath: "part29/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err13] : vErrors.push(err13), errors++;
      }
      if (!(data5 === "config" || data5 === "secret")) {
        let err14 = { instancePath: instancePath + "/visibility", schemaPath: "part29/enum", keyword: "enum", params: { allowedValues: schema100.enum }, message: "must be equal to one of the allowed values" };
        vErrors === null ? vErrors = [err14] : vErrors.push(err14), errors++;
      }
    }
    data.customEnvironmentIds !== void 0 && (validate42(data.customEnvironmentIds, { instancePath: instancePath + "/customEnvironmentIds", parentData: data, parentDataProperty: "customEnvironmentIds", rootData }) || (vErrors = vErrors === null ? validate42.errors : vErrors.concat(validate42.errors), errors = vErrors.length));
  } else {
    let err15 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" };
    vErrors === null ? vErrors = [err15] : vErrors.push(err15), errors++;
  }
  return validate49.errors = vErrors, errors === 0;
}
var editProjectEnv = validate53;
function validate53(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      if (!(key0 === "target" || key0 === "customEnvironmentIds")) {
        let err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    data.target !== void 0 && (validate50(data.target, { instancePath: instancePath + "/target", parentData: data, parentDataProperty: "target", rootData }) || (vErrors = vErrors === null ? validate50.errors : vErrors.concat(validate50.errors), errors = vErrors.length)), data.customEnvironmentIds !== void 0 && (validate42(data.customEnvironmentIds, { instancePath: instancePath + "/customEnvironmentIds", parentData: data, parentDataProperty: "customEnvironmentIds", rootData }) || (vErrors = vErrors === null ? validate42.errors : vErrors.concat(validate42.errors), errors = vErrors.length));
  } else {
    let err1 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" };
    vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
  }
  return validate53.errors = vErrors, errors === 0;
}
var addProjectDomain = validate56;
var schema107 = { type: "integer", enum: [null, 301, 302, 307, 308] };
function validate57(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0, _errs0 = errors, valid0 = !1, _errs1 = errors;
  if (!(typeof data == "number" && !(data % 1) && !isNaN(data) && isFinite(data))) {
    let err0 = { instancePath, schemaPath: "part32/type", keyword: "type", params: { type: "integer" }, message: "must be integer" };
    vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
  }
  if (!(data === null || data === 301 || data === 302 || data === 307 || data === 308)) {
    let err1 = { instancePath, schemaPath: "part32/enum", keyword: "enum", params: { allowedValues: schema107.enum }, message: "must be equal to one of the allowed values" };
    vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
  }
  var _valid0 = _errs1 === errors;
  if (valid0 = valid0 || _valid0, !valid0) {
    let _errs4 = errors;
    if (data !== null) {
      let err2 = { instancePath, schemaPath: "part33/type", keyword: "type", params: { type: "null" }, message: "must be null" };
      vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
    }
    var _valid0 = _errs4 === errors;
    valid0 = valid0 || _valid0;
  }
  if (valid0)
    errors = _errs0, vErrors !== null && (_errs0 ? vErrors.length = _errs0 : vErrors = null);
  else {
    let err3 = { instancePath, schemaPath: "#/anyOf", keyword: "anyOf", params: {}, message: "must match a schema in anyOf" };
    vErrors === null ? vErrors = [err3] : vErrors.push(err3), errors++;
  }
  return validate57.errors = vErrors, errors === 0;
}
function validate56(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.name === void 0) {
      let err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property 'name'" };
      vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
    }
    for (let key0 in data)
      if (!(key0 === "name" || key0 === "gitBranch" || key0 === "redirect" || key0 === "redirectStatusCode")) {
        let err1 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
      }
    if (data.name !== void 0 && typeof data.name != "string") {
      let err2 = { instancePath: instancePath + "/name", schemaPath: "part3/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
    }
    if (data.gitBranch !== void 0) {
      let data1 = data.gitBranch;
      if (typeof data1 != "string" && data1 !== null) {
        let err3 = { instancePath: instancePath + "/gitBranch", schemaPath: "part28/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err3] : vErrors.push(err3), errors++;
      }
      if (typeof data1 == "string" && func2(data1) > 250) {
        let err4 = { instancePath: instancePath + "/gitBranch", schemaPath: "part28/maxLength", keyword: "maxLength", params: { limit: 250 }, message: "must NOT have more than 250 characters" };
        vErrors === null ? vErrors = [err4] : vErrors.push(err4), errors++;
      }
    }
    if (data.redirect !== void 0) {
      let data2 = data.redirect;
      if (typeof data2 != "string" && data2 !== null) {
        let err5 = { instancePath: instancePath + "/redirect", schemaPath: "part1/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err5] : vErrors.push(err5), errors++;
      }
    }
    data.redirectStatusCode !== void 0 && (validate57(data.redirectStatusCode, { instancePath: instancePath + "/redirectStatusCode", parentData: data, parentDataProperty: "redirectStatusCode", rootData }) || (vErrors = vErrors === null ? validate57.errors : vErrors.concat(validate57.errors), errors = vErrors.length));
  } else {
    let err6 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" };
    vErrors === null ? vErrors = [err6] : vErrors.push(err6), errors++;
  }
  return validate56.errors = vErrors, errors === 0;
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
