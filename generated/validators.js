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
          let err2 = { instancePath: instancePath + "/name", schemaPath: "#/properties/name/maxLength", keyword: "maxLength", params: { limit: 100 }, message: "must NOT have more than 100 characters" };
          vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
        }
      } else {
        let err3 = { instancePath: instancePath + "/name", schemaPath: "#/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err3] : vErrors.push(err3), errors++;
      }
    }
    if (data.framework !== void 0) {
      let data1 = data.framework;
      if (typeof data1 != "string" && data1 !== null) {
        let err4 = { instancePath: instancePath + "/framework", schemaPath: "#/properties/framework/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err4] : vErrors.push(err4), errors++;
      }
    }
    if (data.buildCommand !== void 0) {
      let data2 = data.buildCommand;
      if (typeof data2 != "string" && data2 !== null) {
        let err5 = { instancePath: instancePath + "/buildCommand", schemaPath: "#/properties/buildCommand/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err5] : vErrors.push(err5), errors++;
      }
      if (typeof data2 == "string" && func2(data2) > 256) {
        let err6 = { instancePath: instancePath + "/buildCommand", schemaPath: "#/properties/buildCommand/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err6] : vErrors.push(err6), errors++;
      }
    }
    if (data.installCommand !== void 0) {
      let data3 = data.installCommand;
      if (typeof data3 != "string" && data3 !== null) {
        let err7 = { instancePath: instancePath + "/installCommand", schemaPath: "#/properties/installCommand/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err7] : vErrors.push(err7), errors++;
      }
      if (typeof data3 == "string" && func2(data3) > 256) {
        let err8 = { instancePath: instancePath + "/installCommand", schemaPath: "#/properties/installCommand/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err8] : vErrors.push(err8), errors++;
      }
    }
    if (data.devCommand !== void 0) {
      let data4 = data.devCommand;
      if (typeof data4 != "string" && data4 !== null) {
        let err9 = { instancePath: instancePath + "/devCommand", schemaPath: "#/properties/devCommand/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err9] : vErrors.push(err9), errors++;
      }
      if (typeof data4 == "string" && func2(data4) > 256) {
        let err10 = { instancePath: instancePath + "/devCommand", schemaPath: "#/properties/devCommand/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err10] : vErrors.push(err10), errors++;
      }
    }
    if (data.outputDirectory !== void 0) {
      let data5 = data.outputDirectory;
      if (typeof data5 != "string" && data5 !== null) {
        let err11 = { instancePath: instancePath + "/outputDirectory", schemaPath: "#/properties/outputDirectory/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err11] : vErrors.push(err11), errors++;
      }
      if (typeof data5 == "string" && func2(data5) > 256) {
        let err12 = { instancePath: instancePath + "/outputDirectory", schemaPath: "#/properties/outputDirectory/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err12] : vErrors.push(err12), errors++;
      }
    }
    if (data.rootDirectory !== void 0) {
      let data6 = data.rootDirectory;
      if (typeof data6 != "string" && data6 !== null) {
        let err13 = { instancePath: instancePath + "/rootDirectory", schemaPath: "#/properties/rootDirectory/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err13] : vErrors.push(err13), errors++;
      }
      if (typeof data6 == "string" && func2(data6) > 256) {
        let err14 = { instancePath: instancePath + "/rootDirectory", schemaPath: "#/properties/rootDirectory/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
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
        let err1 = { instancePath: instancePath + "/framework", schemaPath: "#/properties/framework/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
      }
    }
    if (data.buildCommand !== void 0) {
      let data1 = data.buildCommand;
      if (typeof data1 != "string" && data1 !== null) {
        let err2 = { instancePath: instancePath + "/buildCommand", schemaPath: "#/properties/buildCommand/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
      }
      if (typeof data1 == "string" && func2(data1) > 256) {
        let err3 = { instancePath: instancePath + "/buildCommand", schemaPath: "#/properties/buildCommand/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err3] : vErrors.push(err3), errors++;
      }
    }
    if (data.installCommand !== void 0) {
      let data2 = data.installCommand;
      if (typeof data2 != "string" && data2 !== null) {
        let err4 = { instancePath: instancePath + "/installCommand", schemaPath: "#/properties/installCommand/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err4] : vErrors.push(err4), errors++;
      }
      if (typeof data2 == "string" && func2(data2) > 256) {
        let err5 = { instancePath: instancePath + "/installCommand", schemaPath: "#/properties/installCommand/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err5] : vErrors.push(err5), errors++;
      }
    }
    if (data.devCommand !== void 0) {
      let data3 = data.devCommand;
      if (typeof data3 != "string" && data3 !== null) {
        let err6 = { instancePath: instancePath + "/devCommand", schemaPath: "#/properties/devCommand/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err6] : vErrors.push(err6), errors++;
      }
      if (typeof data3 == "string" && func2(data3) > 256) {
        let err7 = { instancePath: instancePath + "/devCommand", schemaPath: "#/properties/devCommand/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err7] : vErrors.push(err7), errors++;
      }
    }
    if (data.outputDirectory !== void 0) {
      let data4 = data.outputDirectory;
      if (typeof data4 != "string" && data4 !== null) {
        let err8 = { instancePath: instancePath + "/outputDirectory", schemaPath: "#/properties/outputDirectory/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err8] : vErrors.push(err8), errors++;
      }
      if (typeof data4 == "string" && func2(data4) > 256) {
        let err9 = { instancePath: instancePath + "/outputDirectory", schemaPath: "#/properties/outputDirectory/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err9] : vErrors.push(err9), errors++;
      }
    }
    if (data.rootDirectory !== void 0) {
      let data5 = data.rootDirectory;
      if (typeof data5 != "string" && data5 !== null) {
        let err10 = { instancePath: instancePath + "/rootDirectory", schemaPath: "#/properties/rootDirectory/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err10] : vErrors.push(err10), errors++;
      }
      if (typeof data5 == "string" && func2(data5) > 256) {
        let err11 = { instancePath: instancePath + "/rootDirectory", schemaPath: "#/properties/rootDirectory/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
        vErrors === null ? vErrors = [err11] : vErrors.push(err11), errors++;
      }
    }
    if (data.nodeVersion !== void 0 && typeof data.nodeVersion != "string") {
      let err12 = { instancePath: instancePath + "/nodeVersion", schemaPath: "#/properties/nodeVersion/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err12] : vErrors.push(err12), errors++;
    }
  } else {
    let err13 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" };
    vErrors === null ? vErrors = [err13] : vErrors.push(err13), errors++;
  }
  return validate11.errors = vErrors, errors === 0;
}
var createDeployment = validate12, schema13 = { additionalProperties: !1, properties: { name: { type: "string" }, project: { type: "string" }, target: { type: "string" }, projectSettings: { additionalProperties: !1, properties: { framework: { type: "string", nullable: !0 }, buildCommand: { maxLength: 256, type: "string", nullable: !0 }, installCommand: { maxLength: 256, type: "string", nullable: !0 }, devCommand: { maxLength: 256, type: "string", nullable: !0 }, outputDirectory: { maxLength: 256, type: "string", nullable: !0 }, rootDirectory: { maxLength: 256, type: "string", nullable: !0 }, nodeVersion: { type: "string" } }, type: "object" }, files: { items: { anyOf: [{ additionalProperties: !1, properties: { file: { type: "string" }, data: { type: "string" }, encoding: { enum: ["base64", "utf-8"] }, mode: { type: "integer" } }, required: ["file", "data"], type: "object" }, { additionalProperties: !1, properties: { file: { type: "string" }, sha: { type: "string" }, size: { type: "integer" }, mode: { type: "integer" } }, required: ["file"], type: "object" }] }, type: "array" }, gitSource: { anyOf: [{ properties: { type: { enum: ["github"], type: "string" }, repoId: { allOf: [{ anyOf: [{ type: "number" }, { type: "string" }] }] }, ref: { type: "string" }, sha: { type: "string" } }, required: ["type", "ref", "repoId"], type: "object", additionalProperties: !1 }] }, gitMetadata: { additionalProperties: !1, type: "object", properties: { commitSha: { type: "string" }, commitRef: { type: "string" }, commitMessage: { type: "string" } } }, deploymentId: { type: "string" }, customEnvironmentSlugOrId: { type: "string" }, meta: { additionalProperties: { maxLength: 65536, type: "string" }, maxProperties: 100, type: "object" }, env: { type: "object", additionalProperties: { type: "string" } }, build: { type: "object", properties: { env: { type: "object", additionalProperties: { type: "string" } } }, additionalProperties: !1 }, framework: { type: "string", nullable: !0 }, buildCommand: { type: "string", nullable: !0 }, devCommand: { type: "string", nullable: !0 }, ignoreCommand: { type: "string", nullable: !0 }, installCommand: { type: "string", nullable: !0 }, outputDirectory: { type: "string", nullable: !0 }, builds: { type: "array", items: {} }, bunVersion: { type: "string", nullable: !0 }, cleanUrls: { type: "boolean" }, trailingSlash: { type: "boolean" }, headers: { type: "array", items: {} }, redirects: { type: "array", items: {} }, rewrites: { type: "array", items: {} }, routes: { type: "array", items: {} }, bulkRedirectsPath: { type: "string", nullable: !0 }, functions: { type: "object", additionalProperties: !0 }, fluid: { type: "boolean" }, regions: { type: "array", items: { type: "string" } }, functionFailoverRegions: { type: "array", items: { type: "string" } }, passiveRegions: { type: "array", items: { type: "string" } }, crons: { type: "array", items: {} }, schedules: { type: "array", items: {} }, proxy: { type: "object", additionalProperties: !0 }, daemons: { type: "object", additionalProperties: !0 }, services: { type: "object", additionalProperties: !0 }, experimentalServices: { type: "object", additionalProperties: !0 }, experimentalServicesV2: { type: "object", additionalProperties: !0 }, experimentalServiceGroups: { type: "object", additionalProperties: !0 }, relatedProjects: { type: "array", items: { type: "string" } } }, required: ["name"], type: "object" }, func13 = Object.prototype.hasOwnProperty;
function validate12(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.name === void 0) {
      let err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property 'name'" };
      vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
    }
    for (let key0 in data)
      if (!func13.call(schema13.properties, key0)) {
        let err1 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" };
        vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
      }
    if (data.name !== void 0 && typeof data.name != "string") {
      let err2 = { instancePath: instancePath + "/name", schemaPath: "#/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
    }
    if (data.project !== void 0 && typeof data.project != "string") {
      let err3 = { instancePath: instancePath + "/project", schemaPath: "#/properties/project/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err3] : vErrors.push(err3), errors++;
    }
    if (data.target !== void 0 && typeof data.target != "string") {
      let err4 = { instancePath: instancePath + "/target", schemaPath: "#/properties/target/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err4] : vErrors.push(err4), errors++;
    }
    if (data.projectSettings !== void 0) {
      let data3 = data.projectSettings;
      if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
        for (let key1 in data3)
          if (!(key1 === "framework" || key1 === "buildCommand" || key1 === "installCommand" || key1 === "devCommand" || key1 === "outputDirectory" || key1 === "rootDirectory" || key1 === "nodeVersion")) {
            let err5 = { instancePath: instancePath + "/projectSettings", schemaPath: "#/properties/projectSettings/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties" };
            vErrors === null ? vErrors = [err5] : vErrors.push(err5), errors++;
          }
        if (data3.framework !== void 0) {
          let data4 = data3.framework;
          if (typeof data4 != "string" && data4 !== null) {
            let err6 = { instancePath: instancePath + "/projectSettings/framework", schemaPath: "#/properties/projectSettings/properties/framework/type", keyword: "type", params: { type: "string" }, message: "must be string" };
            vErrors === null ? vErrors = [err6] : vErrors.push(err6), errors++;
          }
        }
        if (data3.buildCommand !== void 0) {
          let data5 = data3.buildCommand;
          if (typeof data5 != "string" && data5 !== null) {
            let err7 = { instancePath: instancePath + "/projectSettings/buildCommand", schemaPath: "#/properties/projectSettings/properties/buildCommand/type", keyword: "type", params: { type: "string" }, message: "must be string" };
            vErrors === null ? vErrors = [err7] : vErrors.push(err7), errors++;
          }
          if (typeof data5 == "string" && func2(data5) > 256) {
            let err8 = { instancePath: instancePath + "/projectSettings/buildCommand", schemaPath: "#/properties/projectSettings/properties/buildCommand/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
            vErrors === null ? vErrors = [err8] : vErrors.push(err8), errors++;
          }
        }
        if (data3.installCommand !== void 0) {
          let data6 = data3.installCommand;
          if (typeof data6 != "string" && data6 !== null) {
            let err9 = { instancePath: instancePath + "/projectSettings/installCommand", schemaPath: "#/properties/projectSettings/properties/installCommand/type", keyword: "type", params: { type: "string" }, message: "must be string" };
            vErrors === null ? vErrors = [err9] : vErrors.push(err9), errors++;
          }
          if (typeof data6 == "string" && func2(data6) > 256) {
            let err10 = { instancePath: instancePath + "/projectSettings/installCommand", schemaPath: "#/properties/projectSettings/properties/installCommand/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
            vErrors === null ? vErrors = [err10] : vErrors.push(err10), errors++;
          }
        }
        if (data3.devCommand !== void 0) {
          let data7 = data3.devCommand;
          if (typeof data7 != "string" && data7 !== null) {
            let err11 = { instancePath: instancePath + "/projectSettings/devCommand", schemaPath: "#/properties/projectSettings/properties/devCommand/type", keyword: "type", params: { type: "string" }, message: "must be string" };
            vErrors === null ? vErrors = [err11] : vErrors.push(err11), errors++;
          }
          if (typeof data7 == "string" && func2(data7) > 256) {
            let err12 = { instancePath: instancePath + "/projectSettings/devCommand", schemaPath: "#/properties/projectSettings/properties/devCommand/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
            vErrors === null ? vErrors = [err12] : vErrors.push(err12), errors++;
          }
        }
        if (data3.outputDirectory !== void 0) {
          let data8 = data3.outputDirectory;
          if (typeof data8 != "string" && data8 !== null) {
            let err13 = { instancePath: instancePath + "/projectSettings/outputDirectory", schemaPath: "#/properties/projectSettings/properties/outputDirectory/type", keyword: "type", params: { type: "string" }, message: "must be string" };
            vErrors === null ? vErrors = [err13] : vErrors.push(err13), errors++;
          }
          if (typeof data8 == "string" && func2(data8) > 256) {
            let err14 = { instancePath: instancePath + "/projectSettings/outputDirectory", schemaPath: "#/properties/projectSettings/properties/outputDirectory/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
            vErrors === null ? vErrors = [err14] : vErrors.push(err14), errors++;
          }
        }
        if (data3.rootDirectory !== void 0) {
          let data9 = data3.rootDirectory;
          if (typeof data9 != "string" && data9 !== null) {
            let err15 = { instancePath: instancePath + "/projectSettings/rootDirectory", schemaPath: "#/properties/projectSettings/properties/rootDirectory/type", keyword: "type", params: { type: "string" }, message: "must be string" };
            vErrors === null ? vErrors = [err15] : vErrors.push(err15), errors++;
          }
          if (typeof data9 == "string" && func2(data9) > 256) {
            let err16 = { instancePath: instancePath + "/projectSettings/rootDirectory", schemaPath: "#/properties/projectSettings/properties/rootDirectory/maxLength", keyword: "maxLength", params: { limit: 256 }, message: "must NOT have more than 256 characters" };
            vErrors === null ? vErrors = [err16] : vErrors.push(err16), errors++;
          }
        }
        if (data3.nodeVersion !== void 0 && typeof data3.nodeVersion != "string") {
          let err17 = { instancePath: instancePath + "/projectSettings/nodeVersion", schemaPath: "#/properties/projectSettings/properties/nodeVersion/type", keyword: "type", params: { type: "string" }, message: "must be string" };
          vErrors === null ? vErrors = [err17] : vErrors.push(err17), errors++;
        }
      } else {
        let err18 = { instancePath: instancePath + "/projectSettings", schemaPath: "#/properties/projectSettings/type", keyword: "type", params: { type: "object" }, message: "must be object" };
        vErrors === null ? vErrors = [err18] : vErrors.push(err18), errors++;
      }
    }
    if (data.files !== void 0) {
      let data11 = data.files;
      if (Array.isArray(data11)) {
        let len0 = data11.length;
        for (let i0 = 0; i0 < len0; i0++) {
          let data12 = data11[i0], _errs34 = errors, valid4 = !1, _errs35 = errors;
          if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
            if (data12.file === void 0) {
              let err19 = { instancePath: instancePath + "/files/" + i0, schemaPath: "#/properties/files/items/anyOf/0/required", keyword: "required", params: { missingProperty: "file" }, message: "must have required property 'file'" };
              vErrors === null ? vErrors = [err19] : vErrors.push(err19), errors++;
            }
            if (data12.data === void 0) {
              let err20 = { instancePath: instancePath + "/files/" + i0, schemaPath: "#/properties/files/items/anyOf/0/required", keyword: "required", params: { missingProperty: "data" }, message: "must have required property 'data'" };
              vErrors === null ? vErrors = [err20] : vErrors.push(err20), errors++;
            }
            for (let key2 in data12)
              if (!(key2 === "file" || key2 === "data" || key2 === "encoding" || key2 === "mode")) {
                let err21 = { instancePath: instancePath + "/files/" + i0, schemaPath: "#/properties/files/items/anyOf/0/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, message: "must NOT have additional properties" };
                vErrors === null ? vErrors = [err21] : vErrors.push(err21), errors++;
              }
            if (data12.file !== void 0 && typeof data12.file != "string") {
              let err22 = { instancePath: instancePath + "/files/" + i0 + "/file", schemaPath: "#/properties/files/items/anyOf/0/properties/file/type", keyword: "type", params: { type: "string" }, message: "must be string" };
              vErrors === null ? vErrors = [err22] : vErrors.push(err22), errors++;
            }
            if (data12.data !== void 0 && typeof data12.data != "string") {
              let err23 = { instancePath: instancePath + "/files/" + i0 + "/data", schemaPath: "#/properties/files/items/anyOf/0/properties/data/type", keyword: "type", params: { type: "string" }, message: "must be string" };
              vErrors === null ? vErrors = [err23] : vErrors.push(err23), errors++;
            }
            if (data12.encoding !== void 0) {
              let data15 = data12.encoding;
              if (!(data15 === "base64" || data15 === "utf-8")) {
                let err24 = { instancePath: instancePath + "/files/" + i0 + "/encoding", schemaPath: "#/properties/files/items/anyOf/0/properties/encoding/enum", keyword: "enum", params: { allowedValues: schema13.properties.files.items.anyOf[0].properties.encoding.enum }, message: "must be equal to one of the allowed values" };
                vErrors === null ? vErrors = [err24] : vErrors.push(err24), errors++;
              }
            }
            if (data12.mode !== void 0) {
              let data16 = data12.mode;
              if (!(typeof data16 == "number" && !(data16 % 1) && !isNaN(data16) && isFinite(data16))) {
                let err25 = { instancePath: instancePath + "/files/" + i0 + "/mode", schemaPath: "#/properties/files/items/anyOf/0/properties/mode/type", keyword: "type", params: { type: "integer" }, message: "must be integer" };
                vErrors === null ? vErrors = [err25] : vErrors.push(err25), errors++;
              }
            }
          } else {
            let err26 = { instancePath: instancePath + "/files/" + i0, schemaPath: "#/properties/files/items/anyOf/0/type", keyword: "type", params: { type: "object" }, message: "must be object" };
            vErrors === null ? vErrors = [err26] : vErrors.push(err26), errors++;
          }
          var _valid0 = _errs35 === errors;
          if (valid4 = valid4 || _valid0, !valid4) {
            let _errs45 = errors;
            if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
              if (data12.file === void 0) {
                let err27 = { instancePath: instancePath + "/files/" + i0, schemaPath: "#/properties/files/items/anyOf/1/required", keyword: "required", params: { missingProperty: "file" }, message: "must have required property 'file'" };
                vErrors === null ? vErrors = [err27] : vErrors.push(err27), errors++;
              }
              for (let key3 in data12)
                if (!(key3 === "file" || key3 === "sha" || key3 === "size" || key3 === "mode")) {
                  let err28 = { instancePath: instancePath + "/files/" + i0, schemaPath: "#/properties/files/items/anyOf/1/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, message: "must NOT have additional properties" };
                  vErrors === null ? vErrors = [err28] : vErrors.push(err28), errors++;
                }
              if (data12.file !== void 0 && typeof data12.file != "string") {
                let err29 = { instancePath: instancePath + "/files/" + i0 + "/file", schemaPath: "#/properties/files/items/anyOf/1/properties/file/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                vErrors === null ? vErrors = [err29] : vErrors.push(err29), errors++;
              }
              if (data12.sha !== void 0 && typeof data12.sha != "string") {
                let err30 = { instancePath: instancePath + "/files/" + i0 + "/sha", schemaPath: "#/properties/files/items/anyOf/1/properties/sha/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                vErrors === null ? vErrors = [err30] : vErrors.push(err30), errors++;
              }
              if (data12.size !== void 0) {
                let data19 = data12.size;
                if (!(typeof data19 == "number" && !(data19 % 1) && !isNaN(data19) && isFinite(data19))) {
                  let err31 = { instancePath: instancePath + "/files/" + i0 + "/size", schemaPath: "#/properties/files/items/anyOf/1/properties/size/type", keyword: "type", params: { type: "integer" }, message: "must be integer" };
                  vErrors === null ? vErrors = [err31] : vErrors.push(err31), errors++;
                }
              }
              if (data12.mode !== void 0) {
                let data20 = data12.mode;
                if (!(typeof data20 == "number" && !(data20 % 1) && !isNaN(data20) && isFinite(data20))) {
                  let err32 = { instancePath: instancePath + "/files/" + i0 + "/mode", schemaPath: "#/properties/files/items/anyOf/1/properties/mode/type", keyword: "type", params: { type: "integer" }, message: "must be integer" };
                  vErrors === null ? vErrors = [err32] : vErrors.push(err32), errors++;
                }
              }
            } else {
              let err33 = { instancePath: instancePath + "/files/" + i0, schemaPath: "#/properties/files/items/anyOf/1/type", keyword: "type", params: { type: "object" }, message: "must be object" };
              vErrors === null ? vErrors = [err33] : vErrors.push(err33), errors++;
            }
            var _valid0 = _errs45 === errors;
            valid4 = valid4 || _valid0;
          }
          if (valid4)
            errors = _errs34, vErrors !== null && (_errs34 ? vErrors.length = _errs34 : vErrors = null);
          else {
            let err34 = { instancePath: instancePath + "/files/" + i0, schemaPath: "#/properties/files/items/anyOf", keyword: "anyOf", params: {}, message: "must match a schema in anyOf" };
            vErrors === null ? vErrors = [err34] : vErrors.push(err34), errors++;
          }
        }
      } else {
        let err35 = { instancePath: instancePath + "/files", schemaPath: "#/properties/files/type", keyword: "type", params: { type: "array" }, message: "must be array" };
        vErrors === null ? vErrors = [err35] : vErrors.push(err35), errors++;
      }
    }
    if (data.gitSource !== void 0) {
      let data21 = data.gitSource, _errs57 = errors, valid7 = !1, _errs58 = errors;
      if (data21 && typeof data21 == "object" && !Array.isArray(data21)) {
        if (data21.type === void 0) {
          let err36 = { instancePath: instancePath + "/gitSource", schemaPath: "#/properties/gitSource/anyOf/0/required", keyword: "required", params: { missingProperty: "type" }, message: "must have required property 'type'" };
          vErrors === null ? vErrors = [err36] : vErrors.push(err36), errors++;
        }
        if (data21.ref === void 0) {
          let err37 = { instancePath: instancePath + "/gitSource", schemaPath: "#/properties/gitSource/anyOf/0/required", keyword: "required", params: { missingProperty: "ref" }, message: "must have required property 'ref'" };
          vErrors === null ? vErrors = [err37] : vErrors.push(err37), errors++;
        }
        if (data21.repoId === void 0) {
          let err38 = { instancePath: instancePath + "/gitSource", schemaPath: "#/properties/gitSource/anyOf/0/required", keyword: "required", params: { missingProperty: "repoId" }, message: "must have required property 'repoId'" };
          vErrors === null ? vErrors = [err38] : vErrors.push(err38), errors++;
        }
        for (let key4 in data21)
          if (!(key4 === "type" || key4 === "repoId" || key4 === "ref" || key4 === "sha")) {
            let err39 = { instancePath: instancePath + "/gitSource", schemaPath: "#/properties/gitSource/anyOf/0/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key4 }, message: "must NOT have additional properties" };
            vErrors === null ? vErrors = [err39] : vErrors.push(err39), errors++;
          }
        if (data21.type !== void 0) {
          let data22 = data21.type;
          if (typeof data22 != "string") {
            let err40 = { instancePath: instancePath + "/gitSource/type", schemaPath: "#/properties/gitSource/anyOf/0/properties/type/type", keyword: "type", params: { type: "string" }, message: "must be string" };
            vErrors === null ? vErrors = [err40] : vErrors.push(err40), errors++;
          }
          if (data22 !== "github") {
            let err41 = { instancePath: instancePath + "/gitSource/type", schemaPath: "#/properties/gitSource/anyOf/0/properties/type/enum", keyword: "enum", params: { allowedValues: schema13.properties.gitSource.anyOf[0].properties.type.enum }, message: "must be equal to one of the allowed values" };
            vErrors === null ? vErrors = [err41] : vErrors.push(err41), errors++;
          }
        }
        if (data21.repoId !== void 0) {
          let data23 = data21.repoId, _errs65 = errors, valid10 = !1, _errs66 = errors;
          if (!(typeof data23 == "number" && isFinite(data23))) {
            let err42 = { instancePath: instancePath + "/gitSource/repoId", schemaPath: "#/properties/gitSource/anyOf/0/properties/repoId/allOf/0/anyOf/0/type", keyword: "type", params: { type: "number" }, message: "must be number" };
            vErrors === null ? vErrors = [err42] : vErrors.push(err42), errors++;
          }
          var _valid2 = _errs66 === errors;
          if (valid10 = valid10 || _valid2, !valid10) {
            let _errs68 = errors;
            if (typeof data23 != "string") {
              let err43 = { instancePath: instancePath + "/gitSource/repoId", schemaPath: "#/properties/gitSource/anyOf/0/properties/repoId/allOf/0/anyOf/1/type", keyword: "type", params: { type: "string" }, message: "must be string" };
              vErrors === null ? vErrors = [err43] : vErrors.push(err43), errors++;
            }
            var _valid2 = _errs68 === errors;
            valid10 = valid10 || _valid2;
          }
          if (valid10)
            errors = _errs65, vErrors !== null && (_errs65 ? vErrors.length = _errs65 : vErrors = null);
          else {
            let err44 = { instancePath: instancePath + "/gitSource/repoId", schemaPath: "#/properties/gitSource/anyOf/0/properties/repoId/allOf/0/anyOf", keyword: "anyOf", params: {}, message: "must match a schema in anyOf" };
            vErrors === null ? vErrors = [err44] : vErrors.push(err44), errors++;
          }
        }
        if (data21.ref !== void 0 && typeof data21.ref != "string") {
          let err45 = { instancePath: instancePath + "/gitSource/ref", schemaPath: "#/properties/gitSource/anyOf/0/properties/ref/type", keyword: "type", params: { type: "string" }, message: "must be string" };
          vErrors === null ? vErrors = [err45] : vErrors.push(err45), errors++;
        }
        if (data21.sha !== void 0 && typeof data21.sha != "string") {
          let err46 = { instancePath: instancePath + "/gitSource/sha", schemaPath: "#/properties/gitSource/anyOf/0/properties/sha/type", keyword: "type", params: { type: "string" }, message: "must be string" };
          vErrors === null ? vErrors = [err46] : vErrors.push(err46), errors++;
        }
      } else {
        let err47 = { instancePath: instancePath + "/gitSource", schemaPath: "#/properties/gitSource/anyOf/0/type", keyword: "type", params: { type: "object" }, message: "must be object" };
        vErrors === null ? vErrors = [err47] : vErrors.push(err47), errors++;
      }
      var _valid1 = _errs58 === errors;
      if (valid7 = valid7 || _valid1, valid7)
        errors = _errs57, vErrors !== null && (_errs57 ? vErrors.length = _errs57 : vErrors = null);
      else {
        let err48 = { instancePath: instancePath + "/gitSource", schemaPath: "#/properties/gitSource/anyOf", keyword: "anyOf", params: {}, message: "must match a schema in anyOf" };
        vErrors === null ? vErrors = [err48] : vErrors.push(err48), errors++;
      }
    }
    if (data.gitMetadata !== void 0) {
      let data26 = data.gitMetadata;
      if (data26 && typeof data26 == "object" && !Array.isArray(data26)) {
        for (let key5 in data26)
          if (!(key5 === "commitSha" || key5 === "commitRef" || key5 === "commitMessage")) {
            let err49 = { instancePath: instancePath + "/gitMetadata", schemaPath: "#/properties/gitMetadata/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key5 }, message: "must NOT have additional properties" };
            vErrors === null ? vErrors = [err49] : vErrors.push(err49), errors++;
          }
        if (data26.commitSha !== void 0 && typeof data26.commitSha != "string") {
          let err50 = { instancePath: instancePath + "/gitMetadata/commitSha", schemaPath: "#/properties/gitMetadata/properties/commitSha/type", keyword: "type", params: { type: "string" }, message: "must be string" };
          vErrors === null ? vErrors = [err50] : vErrors.push(err50), errors++;
        }
        if (data26.commitRef !== void 0 && typeof data26.commitRef != "string") {
          let err51 = { instancePath: instancePath + "/gitMetadata/commitRef", schemaPath: "#/properties/gitMetadata/properties/commitRef/type", keyword: "type", params: { type: "string" }, message: "must be string" };
          vErrors === null ? vErrors = [err51] : vErrors.push(err51), errors++;
        }
        if (data26.commitMessage !== void 0 && typeof data26.commitMessage != "string") {
          let err52 = { instancePath: instancePath + "/gitMetadata/commitMessage", schemaPath: "#/properties/gitMetadata/properties/commitMessage/type", keyword: "type", params: { type: "string" }, message: "must be string" };
          vErrors === null ? vErrors = [err52] : vErrors.push(err52), errors++;
        }
      } else {
        let err53 = { instancePath: instancePath + "/gitMetadata", schemaPath: "#/properties/gitMetadata/type", keyword: "type", params: { type: "object" }, message: "must be object" };
        vErrors === null ? vErrors = [err53] : vErrors.push(err53), errors++;
      }
    }
    if (data.deploymentId !== void 0 && typeof data.deploymentId != "string") {
      let err54 = { instancePath: instancePath + "/deploymentId", schemaPath: "#/properties/deploymentId/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err54] : vErrors.push(err54), errors++;
    }
    if (data.customEnvironmentSlugOrId !== void 0 && typeof data.customEnvironmentSlugOrId != "string") {
      let err55 = { instancePath: instancePath + "/customEnvironmentSlugOrId", schemaPath: "#/properties/customEnvironmentSlugOrId/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err55] : vErrors.push(err55), errors++;
    }
    if (data.meta !== void 0) {
      let data32 = data.meta;
      if (data32 && typeof data32 == "object" && !Array.isArray(data32)) {
        if (Object.keys(data32).length > 100) {
          let err56 = { instancePath: instancePath + "/meta", schemaPath: "#/properties/meta/maxProperties", keyword: "maxProperties", params: { limit: 100 }, message: "must NOT have more than 100 properties" };
          vErrors === null ? vErrors = [err56] : vErrors.push(err56), errors++;
        }
        for (let key6 in data32) {
          let data33 = data32[key6];
          if (typeof data33 == "string") {
            if (func2(data33) > 65536) {
              let err57 = { instancePath: instancePath + "/meta/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/meta/additionalProperties/maxLength", keyword: "maxLength", params: { limit: 65536 }, message: "must NOT have more than 65536 characters" };
              vErrors === null ? vErrors = [err57] : vErrors.push(err57), errors++;
            }
          } else {
            let err58 = { instancePath: instancePath + "/meta/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/meta/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string" };
            vErrors === null ? vErrors = [err58] : vErrors.push(err58), errors++;
          }
        }
      } else {
        let err59 = { instancePath: instancePath + "/meta", schemaPath: "#/properties/meta/type", keyword: "type", params: { type: "object" }, message: "must be object" };
        vErrors === null ? vErrors = [err59] : vErrors.push(err59), errors++;
      }
    }
    if (data.env !== void 0) {
      let data34 = data.env;
      if (data34 && typeof data34 == "object" && !Array.isArray(data34)) {
        for (let key7 in data34)
          if (typeof data34[key7] != "string") {
            let err60 = { instancePath: instancePath + "/env/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/env/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string" };
            vErrors === null ? vErrors = [err60] : vErrors.push(err60), errors++;
          }
      } else {
        let err61 = { instancePath: instancePath + "/env", schemaPath: "#/properties/env/type", keyword: "type", params: { type: "object" }, message: "must be object" };
        vErrors === null ? vErrors = [err61] : vErrors.push(err61), errors++;
      }
    }
    if (data.build !== void 0) {
      let data36 = data.build;
      if (data36 && typeof data36 == "object" && !Array.isArray(data36)) {
        for (let key8 in data36)
          if (key8 !== "env") {
            let err62 = { instancePath: instancePath + "/build", schemaPath: "#/properties/build/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key8 }, message: "must NOT have additional properties" };
            vErrors === null ? vErrors = [err62] : vErrors.push(err62), errors++;
          }
        if (data36.env !== void 0) {
          let data37 = data36.env;
          if (data37 && typeof data37 == "object" && !Array.isArray(data37)) {
            for (let key9 in data37)
              if (typeof data37[key9] != "string") {
                let err63 = { instancePath: instancePath + "/build/env/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/build/properties/env/additionalProperties/type", keyword: "type", params: { type: "string" }, message: "must be string" };
                vErrors === null ? vErrors = [err63] : vErrors.push(err63), errors++;
              }
          } else {
            let err64 = { instancePath: instancePath + "/build/env", schemaPath: "#/properties/build/properties/env/type", keyword: "type", params: { type: "object" }, message: "must be object" };
            vErrors === null ? vErrors = [err64] : vErrors.push(err64), errors++;
          }
        }
      } else {
        let err65 = { instancePath: instancePath + "/build", schemaPath: "#/properties/build/type", keyword: "type", params: { type: "object" }, message: "must be object" };
        vErrors === null ? vErrors = [err65] : vErrors.push(err65), errors++;
      }
    }
    if (data.framework !== void 0) {
      let data39 = data.framework;
      if (typeof data39 != "string" && data39 !== null) {
        let err66 = { instancePath: instancePath + "/framework", schemaPath: "#/properties/framework/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err66] : vErrors.push(err66), errors++;
      }
    }
    if (data.buildCommand !== void 0) {
      let data40 = data.buildCommand;
      if (typeof data40 != "string" && data40 !== null) {
        let err67 = { instancePath: instancePath + "/buildCommand", schemaPath: "#/properties/buildCommand/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err67] : vErrors.push(err67), errors++;
      }
    }
    if (data.devCommand !== void 0) {
      let data41 = data.devCommand;
      if (typeof data41 != "string" && data41 !== null) {
        let err68 = { instancePath: instancePath + "/devCommand", schemaPath: "#/properties/devCommand/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err68] : vErrors.push(err68), errors++;
      }
    }
    if (data.ignoreCommand !== void 0) {
      let data42 = data.ignoreCommand;
      if (typeof data42 != "string" && data42 !== null) {
        let err69 = { instancePath: instancePath + "/ignoreCommand", schemaPath: "#/properties/ignoreCommand/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err69] : vErrors.push(err69), errors++;
      }
    }
    if (data.installCommand !== void 0) {
      let data43 = data.installCommand;
      if (typeof data43 != "string" && data43 !== null) {
        let err70 = { instancePath: instancePath + "/installCommand", schemaPath: "#/properties/installCommand/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err70] : vErrors.push(err70), errors++;
      }
    }
    if (data.outputDirectory !== void 0) {
      let data44 = data.outputDirectory;
      if (typeof data44 != "string" && data44 !== null) {
        let err71 = { instancePath: instancePath + "/outputDirectory", schemaPath: "#/properties/outputDirectory/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err71] : vErrors.push(err71), errors++;
      }
    }
    if (data.builds !== void 0 && !Array.isArray(data.builds)) {
      let err72 = { instancePath: instancePath + "/builds", schemaPath: "#/properties/builds/type", keyword: "type", params: { type: "array" }, message: "must be array" };
      vErrors === null ? vErrors = [err72] : vErrors.push(err72), errors++;
    }
    if (data.bunVersion !== void 0) {
      let data46 = data.bunVersion;
      if (typeof data46 != "string" && data46 !== null) {
        let err73 = { instancePath: instancePath + "/bunVersion", schemaPath: "#/properties/bunVersion/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err73] : vErrors.push(err73), errors++;
      }
    }
    if (data.cleanUrls !== void 0 && typeof data.cleanUrls != "boolean") {
      let err74 = { instancePath: instancePath + "/cleanUrls", schemaPath: "#/properties/cleanUrls/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean" };
      vErrors === null ? vErrors = [err74] : vErrors.push(err74), errors++;
    }
    if (data.trailingSlash !== void 0 && typeof data.trailingSlash != "boolean") {
      let err75 = { instancePath: instancePath + "/trailingSlash", schemaPath: "#/properties/trailingSlash/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean" };
      vErrors === null ? vErrors = [err75] : vErrors.push(err75), errors++;
    }
    if (data.headers !== void 0 && !Array.isArray(data.headers)) {
      let err76 = { instancePath: instancePath + "/headers", schemaPath: "#/properties/headers/type", keyword: "type", params: { type: "array" }, message: "must be array" };
      vErrors === null ? vErrors = [err76] : vErrors.push(err76), errors++;
    }
    if (data.redirects !== void 0 && !Array.isArray(data.redirects)) {
      let err77 = { instancePath: instancePath + "/redirects", schemaPath: "#/properties/redirects/type", keyword: "type", params: { type: "array" }, message: "must be array" };
      vErrors === null ? vErrors = [err77] : vErrors.push(err77), errors++;
    }
    if (data.rewrites !== void 0 && !Array.isArray(data.rewrites)) {
      let err78 = { instancePath: instancePath + "/rewrites", schemaPath: "#/properties/rewrites/type", keyword: "type", params: { type: "array" }, message: "must be array" };
      vErrors === null ? vErrors = [err78] : vErrors.push(err78), errors++;
    }
    if (data.routes !== void 0 && !Array.isArray(data.routes)) {
      let err79 = { instancePath: instancePath + "/routes", schemaPath: "#/properties/routes/type", keyword: "type", params: { type: "array" }, message: "must be array" };
      vErrors === null ? vErrors = [err79] : vErrors.push(err79), errors++;
    }
    if (data.bulkRedirectsPath !== void 0) {
      let data53 = data.bulkRedirectsPath;
      if (typeof data53 != "string" && data53 !== null) {
        let err80 = { instancePath: instancePath + "/bulkRedirectsPath", schemaPath: "#/properties/bulkRedirectsPath/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err80] : vErrors.push(err80), errors++;
      }
    }
    if (data.functions !== void 0) {
      let data54 = data.functions;
      if (!(data54 && typeof data54 == "object" && !Array.isArray(data54))) {
        let err81 = { instancePath: instancePath + "/functions", schemaPath: "#/properties/functions/type", keyword: "type", params: { type: "object" }, message: "must be object" };
        vErrors === null ? vErrors = [err81] : vErrors.push(err81), errors++;
      }
    }
    if (data.fluid !== void 0 && typeof data.fluid != "boolean") {
      let err82 = { instancePath: instancePath + "/fluid", schemaPath: "#/properties/fluid/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean" };
      vErrors === null ? vErrors = [err82] : vErrors.push(err82), errors++;
    }
    if (data.regions !== void 0) {
      let data56 = data.regions;
      if (Array.isArray(data56)) {
        let len1 = data56.length;
        for (let i1 = 0; i1 < len1; i1++)
          if (typeof data56[i1] != "string") {
            let err83 = { instancePath: instancePath + "/regions/" + i1, schemaPath: "#/properties/regions/items/type", keyword: "type", params: { type: "string" }, message: "must be string" };
            vErrors === null ? vErrors = [err83] : vErrors.push(err83), errors++;
          }
      } else {
        let err84 = { instancePath: instancePath + "/regions", schemaPath: "#/properties/regions/type", keyword: "type", params: { type: "array" }, message: "must be array" };
        vErrors === null ? vErrors = [err84] : vErrors.push(err84), errors++;
      }
    }
    if (data.functionFailoverRegions !== void 0) {
      let data58 = data.functionFailoverRegions;
      if (Array.isArray(data58)) {
        let len2 = data58.length;
        for (let i2 = 0; i2 < len2; i2++)
          if (typeof data58[i2] != "string") {
            let err85 = { instancePath: instancePath + "/functionFailoverRegions/" + i2, schemaPath: "#/properties/functionFailoverRegions/items/type", keyword: "type", params: { type: "string" }, message: "must be string" };
            vErrors === null ? vErrors = [err85] : vErrors.push(err85), errors++;
          }
      } else {
        let err86 = { instancePath: instancePath + "/functionFailoverRegions", schemaPath: "#/properties/functionFailoverRegions/type", keyword: "type", params: { type: "array" }, message: "must be array" };
        vErrors === null ? vErrors = [err86] : vErrors.push(err86), errors++;
      }
    }
    if (data.passiveRegions !== void 0) {
      let data60 = data.passiveRegions;
      if (Array.isArray(data60)) {
        let len3 = data60.length;
        for (let i3 = 0; i3 < len3; i3++)
          if (typeof data60[i3] != "string") {
            let err87 = { instancePath: instancePath + "/passiveRegions/" + i3, schemaPath: "#/properties/passiveRegions/items/type", keyword: "type", params: { type: "string" }, message: "must be string" };
            vErrors === null ? vErrors = [err87] : vErrors.push(err87), errors++;
          }
      } else {
        let err88 = { instancePath: instancePath + "/passiveRegions", schemaPath: "#/properties/passiveRegions/type", keyword: "type", params: { type: "array" }, message: "must be array" };
        vErrors === null ? vErrors = [err88] : vErrors.push(err88), errors++;
      }
    }
    if (data.crons !== void 0 && !Array.isArray(data.crons)) {
      let err89 = { instancePath: instancePath + "/crons", schemaPath: "#/properties/crons/type", keyword: "type", params: { type: "array" }, message: "must be array" };
      vErrors === null ? vErrors = [err89] : vErrors.push(err89), errors++;
    }
    if (data.schedules !== void 0 && !Array.isArray(data.schedules)) {
      let err90 = { instancePath: instancePath + "/schedules", schemaPath: "#/properties/schedules/type", keyword: "type", params: { type: "array" }, message: "must be array" };
      vErrors === null ? vErrors = [err90] : vErrors.push(err90), errors++;
    }
    if (data.proxy !== void 0) {
      let data64 = data.proxy;
      if (!(data64 && typeof data64 == "object" && !Array.isArray(data64))) {
        let err91 = { instancePath: instancePath + "/proxy", schemaPath: "#/properties/proxy/type", keyword: "type", params: { type: "object" }, message: "must be object" };
        vErrors === null ? vErrors = [err91] : vErrors.push(err91), errors++;
      }
    }
    if (data.daemons !== void 0) {
      let data65 = data.daemons;
      if (!(data65 && typeof data65 == "object" && !Array.isArray(data65))) {
        let err92 = { instancePath: instancePath + "/daemons", schemaPath: "#/properties/daemons/type", keyword: "type", params: { type: "object" }, message: "must be object" };
        vErrors === null ? vErrors = [err92] : vErrors.push(err92), errors++;
      }
    }
    if (data.services !== void 0) {
      let data66 = data.services;
      if (!(data66 && typeof data66 == "object" && !Array.isArray(data66))) {
        let err93 = { instancePath: instancePath + "/services", schemaPath: "#/properties/services/type", keyword: "type", params: { type: "object" }, message: "must be object" };
        vErrors === null ? vErrors = [err93] : vErrors.push(err93), errors++;
      }
    }
    if (data.experimentalServices !== void 0) {
      let data67 = data.experimentalServices;
      if (!(data67 && typeof data67 == "object" && !Array.isArray(data67))) {
        let err94 = { instancePath: instancePath + "/experimentalServices", schemaPath: "#/properties/experimentalServices/type", keyword: "type", params: { type: "object" }, message: "must be object" };
        vErrors === null ? vErrors = [err94] : vErrors.push(err94), errors++;
      }
    }
    if (data.experimentalServicesV2 !== void 0) {
      let data68 = data.experimentalServicesV2;
      if (!(data68 && typeof data68 == "object" && !Array.isArray(data68))) {
        let err95 = { instancePath: instancePath + "/experimentalServicesV2", schemaPath: "#/properties/experimentalServicesV2/type", keyword: "type", params: { type: "object" }, message: "must be object" };
        vErrors === null ? vErrors = [err95] : vErrors.push(err95), errors++;
      }
    }
    if (data.experimentalServiceGroups !== void 0) {
      let data69 = data.experimentalServiceGroups;
      if (!(data69 && typeof data69 == "object" && !Array.isArray(data69))) {
        let err96 = { instancePath: instancePath + "/experimentalServiceGroups", schemaPath: "#/properties/experimentalServiceGroups/type", keyword: "type", params: { type: "object" }, message: "must be object" };
        vErrors === null ? vErrors = [err96] : vErrors.push(err96), errors++;
      }
    }
    if (data.relatedProjects !== void 0) {
      let data70 = data.relatedProjects;
      if (Array.isArray(data70)) {
        let len4 = data70.length;
        for (let i4 = 0; i4 < len4; i4++)
          if (typeof data70[i4] != "string") {
            let err97 = { instancePath: instancePath + "/relatedProjects/" + i4, schemaPath: "#/properties/relatedProjects/items/type", keyword: "type", params: { type: "string" }, message: "must be string" };
            vErrors === null ? vErrors = [err97] : vErrors.push(err97), errors++;
          }
      } else {
        let err98 = { instancePath: instancePath + "/relatedProjects", schemaPath: "#/properties/relatedProjects/type", keyword: "type", params: { type: "array" }, message: "must be array" };
        vErrors === null ? vErrors = [err98] : vErrors.push(err98), errors++;
      }
    }
  } else {
    let err99 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" };
    vErrors === null ? vErrors = [err99] : vErrors.push(err99), errors++;
  }
  return validate12.errors = vErrors, errors === 0;
}
var createProjectEnv = validate13, schema14 = { type: "object", required: ["key", "value", "type"], anyOf: [{ required: ["target"] }, { required: ["customEnvironmentIds"] }], properties: { key: { type: "string" }, value: { type: "string" }, type: { type: "string", enum: ["system", "secret", "encrypted", "plain", "sensitive"] }, target: { type: "array", items: { enum: ["production", "preview", "development"] } }, gitBranch: { type: "string", maxLength: 250, nullable: !0 }, visibility: { type: "string", enum: ["config", "secret"] }, customEnvironmentIds: { type: "array", items: { type: "string" } } }, additionalProperties: !1 };
function validate13(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0, _errs1 = errors, valid0 = !1, _errs2 = errors;
  if (data && typeof data == "object" && !Array.isArray(data) && data.target === void 0) {
    let err0 = { instancePath, schemaPath: "#/anyOf/0/required", keyword: "required", params: { missingProperty: "target" }, message: "must have required property 'target'" };
    vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
  }
  var _valid0 = _errs2 === errors;
  if (valid0 = valid0 || _valid0, !valid0) {
    let _errs3 = errors;
    if (data && typeof data == "object" && !Array.isArray(data) && data.customEnvironmentIds === void 0) {
      let err1 = { instancePath, schemaPath: "#/anyOf/1/required", keyword: "required", params: { missingProperty: "customEnvironmentIds" }, message: "must have required property 'customEnvironmentIds'" };
      vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
    }
    var _valid0 = _errs3 === errors;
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
      let err7 = { instancePath: instancePath + "/key", schemaPath: "#/properties/key/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err7] : vErrors.push(err7), errors++;
    }
    if (data.value !== void 0 && typeof data.value != "string") {
      let err8 = { instancePath: instancePath + "/value", schemaPath: "#/properties/value/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err8] : vErrors.push(err8), errors++;
    }
    if (data.type !== void 0) {
      let data2 = data.type;
      if (typeof data2 != "string") {
        let err9 = { instancePath: instancePath + "/type", schemaPath: "#/properties/type/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err9] : vErrors.push(err9), errors++;
      }
      if (!(data2 === "system" || data2 === "secret" || data2 === "encrypted" || data2 === "plain" || data2 === "sensitive")) {
        let err10 = { instancePath: instancePath + "/type", schemaPath: "#/properties/type/enum", keyword: "enum", params: { allowedValues: schema14.properties.type.enum }, message: "must be equal to one of the allowed values" };
        vErrors === null ? vErrors = [err10] : vErrors.push(err10), errors++;
      }
    }
    if (data.target !== void 0) {
      let data3 = data.target;
      if (Array.isArray(data3)) {
        let len0 = data3.length;
        for (let i0 = 0; i0 < len0; i0++) {
          let data4 = data3[i0];
          if (!(data4 === "production" || data4 === "preview" || data4 === "development")) {
            let err11 = { instancePath: instancePath + "/target/" + i0, schemaPath: "#/properties/target/items/enum", keyword: "enum", params: { allowedValues: schema14.properties.target.items.enum }, message: "must be equal to one of the allowed values" };
            vErrors === null ? vErrors = [err11] : vErrors.push(err11), errors++;
          }
        }
      } else {
        let err12 = { instancePath: instancePath + "/target", schemaPath: "#/properties/target/type", keyword: "type", params: { type: "array" }, message: "must be array" };
        vErrors === null ? vErrors = [err12] : vErrors.push(err12), errors++;
      }
    }
    if (data.gitBranch !== void 0) {
      let data5 = data.gitBranch;
      if (typeof data5 != "string" && data5 !== null) {
        let err13 = { instancePath: instancePath + "/gitBranch", schemaPath: "#/properties/gitBranch/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err13] : vErrors.push(err13), errors++;
      }
      if (typeof data5 == "string" && func2(data5) > 250) {
        let err14 = { instancePath: instancePath + "/gitBranch", schemaPath: "#/properties/gitBranch/maxLength", keyword: "maxLength", params: { limit: 250 }, message: "must NOT have more than 250 characters" };
        vErrors === null ? vErrors = [err14] : vErrors.push(err14), errors++;
      }
    }
    if (data.visibility !== void 0) {
      let data6 = data.visibility;
      if (typeof data6 != "string") {
        let err15 = { instancePath: instancePath + "/visibility", schemaPath: "#/properties/visibility/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err15] : vErrors.push(err15), errors++;
      }
      if (!(data6 === "config" || data6 === "secret")) {
        let err16 = { instancePath: instancePath + "/visibility", schemaPath: "#/properties/visibility/enum", keyword: "enum", params: { allowedValues: schema14.properties.visibility.enum }, message: "must be equal to one of the allowed values" };
        vErrors === null ? vErrors = [err16] : vErrors.push(err16), errors++;
      }
    }
    if (data.customEnvironmentIds !== void 0) {
      let data7 = data.customEnvironmentIds;
      if (Array.isArray(data7)) {
        let len1 = data7.length;
        for (let i1 = 0; i1 < len1; i1++)
          if (typeof data7[i1] != "string") {
            let err17 = { instancePath: instancePath + "/customEnvironmentIds/" + i1, schemaPath: "#/properties/customEnvironmentIds/items/type", keyword: "type", params: { type: "string" }, message: "must be string" };
            vErrors === null ? vErrors = [err17] : vErrors.push(err17), errors++;
          }
      } else {
        let err18 = { instancePath: instancePath + "/customEnvironmentIds", schemaPath: "#/properties/customEnvironmentIds/type", keyword: "type", params: { type: "array" }, message: "must be array" };
        vErrors === null ? vErrors = [err18] : vErrors.push(err18), errors++;
      }
    }
  } else {
    let err19 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" };
    vErrors === null ? vErrors = [err19] : vErrors.push(err19), errors++;
  }
  return validate13.errors = vErrors, errors === 0;
}
var addProjectDomain = validate14, schema15 = { properties: { name: { type: "string" }, gitBranch: { maxLength: 250, type: "string", nullable: !0 }, redirect: { type: "string", nullable: !0 }, redirectStatusCode: { anyOf: [{ type: "integer", enum: [null, 301, 302, 307, 308] }, { type: "null" }] } }, required: ["name"], type: "object", additionalProperties: !1 };
function validate14(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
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
      let err2 = { instancePath: instancePath + "/name", schemaPath: "#/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string" };
      vErrors === null ? vErrors = [err2] : vErrors.push(err2), errors++;
    }
    if (data.gitBranch !== void 0) {
      let data1 = data.gitBranch;
      if (typeof data1 != "string" && data1 !== null) {
        let err3 = { instancePath: instancePath + "/gitBranch", schemaPath: "#/properties/gitBranch/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err3] : vErrors.push(err3), errors++;
      }
      if (typeof data1 == "string" && func2(data1) > 250) {
        let err4 = { instancePath: instancePath + "/gitBranch", schemaPath: "#/properties/gitBranch/maxLength", keyword: "maxLength", params: { limit: 250 }, message: "must NOT have more than 250 characters" };
        vErrors === null ? vErrors = [err4] : vErrors.push(err4), errors++;
      }
    }
    if (data.redirect !== void 0) {
      let data2 = data.redirect;
      if (typeof data2 != "string" && data2 !== null) {
        let err5 = { instancePath: instancePath + "/redirect", schemaPath: "#/properties/redirect/type", keyword: "type", params: { type: "string" }, message: "must be string" };
        vErrors === null ? vErrors = [err5] : vErrors.push(err5), errors++;
      }
    }
    if (data.redirectStatusCode !== void 0) {
      let data3 = data.redirectStatusCode, _errs11 = errors, valid1 = !1, _errs12 = errors;
      if (!(typeof data3 == "number" && !(data3 % 1) && !isNaN(data3) && isFinite(data3))) {
        let err6 = { instancePath: instancePath + "/redirectStatusCode", schemaPath: "#/properties/redirectStatusCode/anyOf/0/type", keyword: "type", params: { type: "integer" }, message: "must be integer" };
        vErrors === null ? vErrors = [err6] : vErrors.push(err6), errors++;
      }
      if (!(data3 === null || data3 === 301 || data3 === 302 || data3 === 307 || data3 === 308)) {
        let err7 = { instancePath: instancePath + "/redirectStatusCode", schemaPath: "#/properties/redirectStatusCode/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema15.properties.redirectStatusCode.anyOf[0].enum }, message: "must be equal to one of the allowed values" };
        vErrors === null ? vErrors = [err7] : vErrors.push(err7), errors++;
      }
      var _valid0 = _errs12 === errors;
      if (valid1 = valid1 || _valid0, !valid1) {
        let _errs14 = errors;
        if (data3 !== null) {
          let err8 = { instancePath: instancePath + "/redirectStatusCode", schemaPath: "#/properties/redirectStatusCode/anyOf/1/type", keyword: "type", params: { type: "null" }, message: "must be null" };
          vErrors === null ? vErrors = [err8] : vErrors.push(err8), errors++;
        }
        var _valid0 = _errs14 === errors;
        valid1 = valid1 || _valid0;
      }
      if (valid1)
        errors = _errs11, vErrors !== null && (_errs11 ? vErrors.length = _errs11 : vErrors = null);
      else {
        let err9 = { instancePath: instancePath + "/redirectStatusCode", schemaPath: "#/properties/redirectStatusCode/anyOf", keyword: "anyOf", params: {}, message: "must match a schema in anyOf" };
        vErrors === null ? vErrors = [err9] : vErrors.push(err9), errors++;
      }
    }
  } else {
    let err10 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" };
    vErrors === null ? vErrors = [err10] : vErrors.push(err10), errors++;
  }
  return validate14.errors = vErrors, errors === 0;
}
var bodyValidators = { createProject, updateProject, createDeployment, createProjectEnv, addProjectDomain };
export {
  addProjectDomain,
  bodyValidators,
  createDeployment,
  createProject,
  createProjectEnv,
  updateProject
};
