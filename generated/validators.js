// Made by `npm run generate`. Do not edit. Derived from Vercel's OpenAPI contract: see NOTICE.
var messages = ["must have required property 'name'", "must NOT have additional properties", "must NOT have more than 100 characters", "must be string", "must NOT have more than 256 characters", "must be object", "must have required property 'file'", "must have required property 'data'", "must be equal to one of the allowed values", "must be integer", "must match a schema in anyOf", "must be array", "must have required property 'type'", "must have required property 'ref'", "must have required property 'repoId'", "must be number", "must NOT have more than 100 properties", "must NOT have more than 65536 characters", "must have required property 'target'", "must have required property 'customEnvironmentIds'", "must have required property 'key'", "must have required property 'value'", "must NOT have more than 250 characters", "must be null"], vErrors, errors, report = (message, instancePath) => errors = (vErrors ??= []).push({ instancePath, message: messages[message] }), createProject = validate10;
var func2 = (text) => [...text].length;
function validate10(data) {
  if (vErrors = null, errors = 0, data && typeof data == "object" && !Array.isArray(data)) {
    data.name === void 0 && report(0, "");
    for (let key0 in data)
      key0 === "name" || key0 === "framework" || key0 === "buildCommand" || key0 === "installCommand" || key0 === "devCommand" || key0 === "outputDirectory" || key0 === "rootDirectory" || report(1, "");
    if (data.name !== void 0) {
      let data0 = data.name;
      typeof data0 == "string" ? func2(data0) > 100 && report(2, "/name") : report(3, "/name");
    }
    if (data.framework !== void 0) {
      let data1 = data.framework;
      typeof data1 != "string" && data1 !== null && report(3, "/framework");
    }
    if (data.buildCommand !== void 0) {
      let data2 = data.buildCommand;
      typeof data2 != "string" && data2 !== null && report(3, "/buildCommand"), typeof data2 == "string" && func2(data2) > 256 && report(4, "/buildCommand");
    }
    if (data.installCommand !== void 0) {
      let data3 = data.installCommand;
      typeof data3 != "string" && data3 !== null && report(3, "/installCommand"), typeof data3 == "string" && func2(data3) > 256 && report(4, "/installCommand");
    }
    if (data.devCommand !== void 0) {
      let data4 = data.devCommand;
      typeof data4 != "string" && data4 !== null && report(3, "/devCommand"), typeof data4 == "string" && func2(data4) > 256 && report(4, "/devCommand");
    }
    if (data.outputDirectory !== void 0) {
      let data5 = data.outputDirectory;
      typeof data5 != "string" && data5 !== null && report(3, "/outputDirectory"), typeof data5 == "string" && func2(data5) > 256 && report(4, "/outputDirectory");
    }
    if (data.rootDirectory !== void 0) {
      let data6 = data.rootDirectory;
      typeof data6 != "string" && data6 !== null && report(3, "/rootDirectory"), typeof data6 == "string" && func2(data6) > 256 && report(4, "/rootDirectory");
    }
  } else
    report(5, "");
  return validate10.errors = vErrors, errors === 0;
}
var updateProject = validate11;
function validate11(data) {
  if (vErrors = null, errors = 0, data && typeof data == "object" && !Array.isArray(data)) {
    for (let key0 in data)
      key0 === "framework" || key0 === "buildCommand" || key0 === "installCommand" || key0 === "devCommand" || key0 === "outputDirectory" || key0 === "rootDirectory" || key0 === "nodeVersion" || report(1, "");
    if (data.framework !== void 0) {
      let data0 = data.framework;
      typeof data0 != "string" && data0 !== null && report(3, "/framework");
    }
    if (data.buildCommand !== void 0) {
      let data1 = data.buildCommand;
      typeof data1 != "string" && data1 !== null && report(3, "/buildCommand"), typeof data1 == "string" && func2(data1) > 256 && report(4, "/buildCommand");
    }
    if (data.installCommand !== void 0) {
      let data2 = data.installCommand;
      typeof data2 != "string" && data2 !== null && report(3, "/installCommand"), typeof data2 == "string" && func2(data2) > 256 && report(4, "/installCommand");
    }
    if (data.devCommand !== void 0) {
      let data3 = data.devCommand;
      typeof data3 != "string" && data3 !== null && report(3, "/devCommand"), typeof data3 == "string" && func2(data3) > 256 && report(4, "/devCommand");
    }
    if (data.outputDirectory !== void 0) {
      let data4 = data.outputDirectory;
      typeof data4 != "string" && data4 !== null && report(3, "/outputDirectory"), typeof data4 == "string" && func2(data4) > 256 && report(4, "/outputDirectory");
    }
    if (data.rootDirectory !== void 0) {
      let data5 = data.rootDirectory;
      typeof data5 != "string" && data5 !== null && report(3, "/rootDirectory"), typeof data5 == "string" && func2(data5) > 256 && report(4, "/rootDirectory");
    }
    data.nodeVersion !== void 0 && typeof data.nodeVersion != "string" && report(3, "/nodeVersion");
  } else
    report(5, "");
  return validate11.errors = vErrors, errors === 0;
}
var createDeployment = validate12, schema13 = { additionalProperties: !1, properties: { name: { type: "string" }, project: { type: "string" }, target: { type: "string" }, projectSettings: { additionalProperties: !1, properties: { framework: { type: "string", nullable: !0 }, buildCommand: { maxLength: 256, type: "string", nullable: !0 }, installCommand: { maxLength: 256, type: "string", nullable: !0 }, devCommand: { maxLength: 256, type: "string", nullable: !0 }, outputDirectory: { maxLength: 256, type: "string", nullable: !0 }, rootDirectory: { maxLength: 256, type: "string", nullable: !0 }, nodeVersion: { type: "string" } }, type: "object" }, files: { items: { anyOf: [{ additionalProperties: !1, properties: { file: { type: "string" }, data: { type: "string" }, encoding: { enum: ["base64", "utf-8"] }, mode: { type: "integer" } }, required: ["file", "data"], type: "object" }, { additionalProperties: !1, properties: { file: { type: "string" }, sha: { type: "string" }, size: { type: "integer" }, mode: { type: "integer" } }, required: ["file"], type: "object" }] }, type: "array" }, gitSource: { anyOf: [{ properties: { type: { enum: ["github"], type: "string" }, repoId: { allOf: [{ anyOf: [{ type: "number" }, { type: "string" }] }] }, ref: { type: "string" }, sha: { type: "string" } }, required: ["type", "ref", "repoId"], type: "object", additionalProperties: !1 }] }, gitMetadata: { additionalProperties: !1, type: "object", properties: { commitSha: { type: "string" }, commitRef: { type: "string" }, commitMessage: { type: "string" } } }, deploymentId: { type: "string" }, customEnvironmentSlugOrId: { type: "string" }, meta: { additionalProperties: { maxLength: 65536, type: "string" }, maxProperties: 100, type: "object" } }, required: ["name"], type: "object" }, func13 = Object.prototype.hasOwnProperty;
function validate12(data) {
  if (vErrors = null, errors = 0, data && typeof data == "object" && !Array.isArray(data)) {
    data.name === void 0 && report(0, "");
    for (let key0 in data)
      func13.call(schema13.properties, key0) || report(1, "");
    if (data.name !== void 0 && typeof data.name != "string" && report(3, "/name"), data.project !== void 0 && typeof data.project != "string" && report(3, "/project"), data.target !== void 0 && typeof data.target != "string" && report(3, "/target"), data.projectSettings !== void 0) {
      let data3 = data.projectSettings;
      if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
        for (let key1 in data3)
          key1 === "framework" || key1 === "buildCommand" || key1 === "installCommand" || key1 === "devCommand" || key1 === "outputDirectory" || key1 === "rootDirectory" || key1 === "nodeVersion" || report(1, "/projectSettings");
        if (data3.framework !== void 0) {
          let data4 = data3.framework;
          typeof data4 != "string" && data4 !== null && report(3, "/projectSettings/framework");
        }
        if (data3.buildCommand !== void 0) {
          let data5 = data3.buildCommand;
          typeof data5 != "string" && data5 !== null && report(3, "/projectSettings/buildCommand"), typeof data5 == "string" && func2(data5) > 256 && report(4, "/projectSettings/buildCommand");
        }
        if (data3.installCommand !== void 0) {
          let data6 = data3.installCommand;
          typeof data6 != "string" && data6 !== null && report(3, "/projectSettings/installCommand"), typeof data6 == "string" && func2(data6) > 256 && report(4, "/projectSettings/installCommand");
        }
        if (data3.devCommand !== void 0) {
          let data7 = data3.devCommand;
          typeof data7 != "string" && data7 !== null && report(3, "/projectSettings/devCommand"), typeof data7 == "string" && func2(data7) > 256 && report(4, "/projectSettings/devCommand");
        }
        if (data3.outputDirectory !== void 0) {
          let data8 = data3.outputDirectory;
          typeof data8 != "string" && data8 !== null && report(3, "/projectSettings/outputDirectory"), typeof data8 == "string" && func2(data8) > 256 && report(4, "/projectSettings/outputDirectory");
        }
        if (data3.rootDirectory !== void 0) {
          let data9 = data3.rootDirectory;
          typeof data9 != "string" && data9 !== null && report(3, "/projectSettings/rootDirectory"), typeof data9 == "string" && func2(data9) > 256 && report(4, "/projectSettings/rootDirectory");
        }
        data3.nodeVersion !== void 0 && typeof data3.nodeVersion != "string" && report(3, "/projectSettings/nodeVersion");
      } else
        report(5, "/projectSettings");
    }
    if (data.files !== void 0) {
      let data11 = data.files;
      if (Array.isArray(data11)) {
        let len0 = data11.length;
        for (let i0 = 0; i0 < len0; i0++) {
          let data12 = data11[i0], _errs34 = errors, valid4 = !1, _errs35 = errors;
          if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
            data12.file === void 0 && report(6, "/files/" + i0), data12.data === void 0 && report(7, "/files/" + i0);
            for (let key2 in data12)
              key2 === "file" || key2 === "data" || key2 === "encoding" || key2 === "mode" || report(1, "/files/" + i0);
            if (data12.file !== void 0 && typeof data12.file != "string" && report(3, "/files/" + i0 + "/file"), data12.data !== void 0 && typeof data12.data != "string" && report(3, "/files/" + i0 + "/data"), data12.encoding !== void 0) {
              let data15 = data12.encoding;
              data15 === "base64" || data15 === "utf-8" || report(8, "/files/" + i0 + "/encoding");
            }
            if (data12.mode !== void 0) {
              let data16 = data12.mode;
              typeof data16 == "number" && !(data16 % 1) && !isNaN(data16) && isFinite(data16) || report(9, "/files/" + i0 + "/mode");
            }
          } else
            report(5, "/files/" + i0);
          var _valid0 = _errs35 === errors;
          if (valid4 = valid4 || _valid0, !valid4) {
            let _errs45 = errors;
            if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
              data12.file === void 0 && report(6, "/files/" + i0);
              for (let key3 in data12)
                key3 === "file" || key3 === "sha" || key3 === "size" || key3 === "mode" || report(1, "/files/" + i0);
              if (data12.file !== void 0 && typeof data12.file != "string" && report(3, "/files/" + i0 + "/file"), data12.sha !== void 0 && typeof data12.sha != "string" && report(3, "/files/" + i0 + "/sha"), data12.size !== void 0) {
                let data19 = data12.size;
                typeof data19 == "number" && !(data19 % 1) && !isNaN(data19) && isFinite(data19) || report(9, "/files/" + i0 + "/size");
              }
              if (data12.mode !== void 0) {
                let data20 = data12.mode;
                typeof data20 == "number" && !(data20 % 1) && !isNaN(data20) && isFinite(data20) || report(9, "/files/" + i0 + "/mode");
              }
            } else
              report(5, "/files/" + i0);
            var _valid0 = _errs45 === errors;
            valid4 = valid4 || _valid0;
          }
          valid4 ? (errors = _errs34, vErrors !== null && (_errs34 ? vErrors.length = _errs34 : vErrors = null)) : report(10, "/files/" + i0);
        }
      } else
        report(11, "/files");
    }
    if (data.gitSource !== void 0) {
      let data21 = data.gitSource, _errs57 = errors, valid7 = !1, _errs58 = errors;
      if (data21 && typeof data21 == "object" && !Array.isArray(data21)) {
        data21.type === void 0 && report(12, "/gitSource"), data21.ref === void 0 && report(13, "/gitSource"), data21.repoId === void 0 && report(14, "/gitSource");
        for (let key4 in data21)
          key4 === "type" || key4 === "repoId" || key4 === "ref" || key4 === "sha" || report(1, "/gitSource");
        if (data21.type !== void 0) {
          let data22 = data21.type;
          typeof data22 != "string" && report(3, "/gitSource/type"), data22 !== "github" && report(8, "/gitSource/type");
        }
        if (data21.repoId !== void 0) {
          let data23 = data21.repoId, _errs65 = errors, valid10 = !1, _errs66 = errors;
          typeof data23 == "number" && isFinite(data23) || report(15, "/gitSource/repoId");
          var _valid2 = _errs66 === errors;
          if (valid10 = valid10 || _valid2, !valid10) {
            let _errs68 = errors;
            typeof data23 != "string" && report(3, "/gitSource/repoId");
            var _valid2 = _errs68 === errors;
            valid10 = valid10 || _valid2;
          }
          valid10 ? (errors = _errs65, vErrors !== null && (_errs65 ? vErrors.length = _errs65 : vErrors = null)) : report(10, "/gitSource/repoId");
        }
        data21.ref !== void 0 && typeof data21.ref != "string" && report(3, "/gitSource/ref"), data21.sha !== void 0 && typeof data21.sha != "string" && report(3, "/gitSource/sha");
      } else
        report(5, "/gitSource");
      var _valid1 = _errs58 === errors;
      valid7 = valid7 || _valid1, valid7 ? (errors = _errs57, vErrors !== null && (_errs57 ? vErrors.length = _errs57 : vErrors = null)) : report(10, "/gitSource");
    }
    if (data.gitMetadata !== void 0) {
      let data26 = data.gitMetadata;
      if (data26 && typeof data26 == "object" && !Array.isArray(data26)) {
        for (let key5 in data26)
          key5 === "commitSha" || key5 === "commitRef" || key5 === "commitMessage" || report(1, "/gitMetadata");
        data26.commitSha !== void 0 && typeof data26.commitSha != "string" && report(3, "/gitMetadata/commitSha"), data26.commitRef !== void 0 && typeof data26.commitRef != "string" && report(3, "/gitMetadata/commitRef"), data26.commitMessage !== void 0 && typeof data26.commitMessage != "string" && report(3, "/gitMetadata/commitMessage");
      } else
        report(5, "/gitMetadata");
    }
    if (data.deploymentId !== void 0 && typeof data.deploymentId != "string" && report(3, "/deploymentId"), data.customEnvironmentSlugOrId !== void 0 && typeof data.customEnvironmentSlugOrId != "string" && report(3, "/customEnvironmentSlugOrId"), data.meta !== void 0) {
      let data32 = data.meta;
      if (data32 && typeof data32 == "object" && !Array.isArray(data32)) {
        Object.keys(data32).length > 100 && report(16, "/meta");
        for (let key6 in data32) {
          let data33 = data32[key6];
          typeof data33 == "string" ? func2(data33) > 65536 && report(17, "/meta/" + key6.replace(/~/g, "~0").replace(/\//g, "~1")) : report(3, "/meta/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"));
        }
      } else
        report(5, "/meta");
    }
  } else
    report(5, "");
  return validate12.errors = vErrors, errors === 0;
}
var createProjectEnv = validate13;
function validate13(data) {
  vErrors = null, errors = 0;
  let _errs1 = errors, valid0 = !1, _errs2 = errors;
  data && typeof data == "object" && !Array.isArray(data) && data.target === void 0 && report(18, "");
  var _valid0 = _errs2 === errors;
  if (valid0 = valid0 || _valid0, !valid0) {
    let _errs3 = errors;
    data && typeof data == "object" && !Array.isArray(data) && data.customEnvironmentIds === void 0 && report(19, "");
    var _valid0 = _errs3 === errors;
    valid0 = valid0 || _valid0;
  }
  if (valid0 ? (errors = _errs1, vErrors !== null && (_errs1 ? vErrors.length = _errs1 : vErrors = null)) : report(10, ""), data && typeof data == "object" && !Array.isArray(data)) {
    data.key === void 0 && report(20, ""), data.value === void 0 && report(21, ""), data.type === void 0 && report(12, "");
    for (let key0 in data)
      key0 === "key" || key0 === "value" || key0 === "type" || key0 === "target" || key0 === "gitBranch" || key0 === "visibility" || key0 === "customEnvironmentIds" || report(1, "");
    if (data.key !== void 0 && typeof data.key != "string" && report(3, "/key"), data.value !== void 0 && typeof data.value != "string" && report(3, "/value"), data.type !== void 0) {
      let data2 = data.type;
      typeof data2 != "string" && report(3, "/type"), data2 === "system" || data2 === "secret" || data2 === "encrypted" || data2 === "plain" || data2 === "sensitive" || report(8, "/type");
    }
    if (data.target !== void 0) {
      let data3 = data.target;
      if (Array.isArray(data3)) {
        let len0 = data3.length;
        for (let i0 = 0; i0 < len0; i0++) {
          let data4 = data3[i0];
          data4 === "production" || data4 === "preview" || data4 === "development" || report(8, "/target/" + i0);
        }
      } else
        report(11, "/target");
    }
    if (data.gitBranch !== void 0) {
      let data5 = data.gitBranch;
      typeof data5 != "string" && data5 !== null && report(3, "/gitBranch"), typeof data5 == "string" && func2(data5) > 250 && report(22, "/gitBranch");
    }
    if (data.visibility !== void 0) {
      let data6 = data.visibility;
      typeof data6 != "string" && report(3, "/visibility"), data6 === "config" || data6 === "secret" || report(8, "/visibility");
    }
    if (data.customEnvironmentIds !== void 0) {
      let data7 = data.customEnvironmentIds;
      if (Array.isArray(data7)) {
        let len1 = data7.length;
        for (let i1 = 0; i1 < len1; i1++)
          typeof data7[i1] != "string" && report(3, "/customEnvironmentIds/" + i1);
      } else
        report(11, "/customEnvironmentIds");
    }
  } else
    report(5, "");
  return validate13.errors = vErrors, errors === 0;
}
var addProjectDomain = validate14;
function validate14(data) {
  if (vErrors = null, errors = 0, data && typeof data == "object" && !Array.isArray(data)) {
    data.name === void 0 && report(0, "");
    for (let key0 in data)
      key0 === "name" || key0 === "gitBranch" || key0 === "redirect" || key0 === "redirectStatusCode" || report(1, "");
    if (data.name !== void 0 && typeof data.name != "string" && report(3, "/name"), data.gitBranch !== void 0) {
      let data1 = data.gitBranch;
      typeof data1 != "string" && data1 !== null && report(3, "/gitBranch"), typeof data1 == "string" && func2(data1) > 250 && report(22, "/gitBranch");
    }
    if (data.redirect !== void 0) {
      let data2 = data.redirect;
      typeof data2 != "string" && data2 !== null && report(3, "/redirect");
    }
    if (data.redirectStatusCode !== void 0) {
      let data3 = data.redirectStatusCode, _errs11 = errors, valid1 = !1, _errs12 = errors;
      typeof data3 == "number" && !(data3 % 1) && !isNaN(data3) && isFinite(data3) || report(9, "/redirectStatusCode"), data3 === null || data3 === 301 || data3 === 302 || data3 === 307 || data3 === 308 || report(8, "/redirectStatusCode");
      var _valid0 = _errs12 === errors;
      if (valid1 = valid1 || _valid0, !valid1) {
        let _errs14 = errors;
        data3 !== null && report(23, "/redirectStatusCode");
        var _valid0 = _errs14 === errors;
        valid1 = valid1 || _valid0;
      }
      valid1 ? (errors = _errs11, vErrors !== null && (_errs11 ? vErrors.length = _errs11 : vErrors = null)) : report(10, "/redirectStatusCode");
    }
  } else
    report(5, "");
  return validate14.errors = vErrors, errors === 0;
}
var bodyValidators = { createProject, updateProject, createDeployment, createProjectEnv, addProjectDomain };
export {
  bodyValidators
};
