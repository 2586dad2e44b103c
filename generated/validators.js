// Made by `npm run generate`. Do not edit. Derived from Vercel's OpenAPI contract: see NOTICE.
var messages = ["must have required property 'name'", "must NOT have additional properties", "must NOT have more than 100 characters", "must be string", "must NOT have more than 256 characters", "must be object", "must have required property 'file'", "must have required property 'data'", "must be equal to one of the allowed values", "must be array", "must have required property 'type'", "must have required property 'ref'", "must have required property 'repoId'", "must be number", "must match a schema in anyOf", "must have required property 'target'", "must have required property 'key'", "must have required property 'value'", "must NOT have more than 250 characters"], vErrors, errors, report = (message, instancePath) => errors = (vErrors ??= []).push({ instancePath, message: messages[message] }), createProject = validate10;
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
var createDeployment = validate12;
function validate12(data) {
  if (vErrors = null, errors = 0, data && typeof data == "object" && !Array.isArray(data)) {
    data.name === void 0 && report(0, "");
    for (let key0 in data)
      key0 === "name" || key0 === "project" || key0 === "target" || key0 === "projectSettings" || key0 === "files" || key0 === "gitSource" || key0 === "deploymentId" || report(1, "");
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
          let data12 = data11[i0];
          if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
            data12.file === void 0 && report(6, "/files/" + i0), data12.data === void 0 && report(7, "/files/" + i0);
            for (let key2 in data12)
              key2 === "file" || key2 === "data" || key2 === "encoding" || report(1, "/files/" + i0);
            if (data12.file !== void 0 && typeof data12.file != "string" && report(3, "/files/" + i0 + "/file"), data12.data !== void 0 && typeof data12.data != "string" && report(3, "/files/" + i0 + "/data"), data12.encoding !== void 0) {
              let data15 = data12.encoding;
              data15 === "base64" || data15 === "utf-8" || report(8, "/files/" + i0 + "/encoding");
            }
          } else
            report(5, "/files/" + i0);
        }
      } else
        report(9, "/files");
    }
    if (data.gitSource !== void 0) {
      let data16 = data.gitSource, _errs42 = errors, valid5 = !1, _errs43 = errors;
      if (data16 && typeof data16 == "object" && !Array.isArray(data16)) {
        data16.type === void 0 && report(10, "/gitSource"), data16.ref === void 0 && report(11, "/gitSource"), data16.repoId === void 0 && report(12, "/gitSource");
        for (let key3 in data16)
          key3 === "type" || key3 === "repoId" || key3 === "ref" || report(1, "/gitSource");
        if (data16.type !== void 0) {
          let data17 = data16.type;
          typeof data17 != "string" && report(3, "/gitSource/type"), data17 !== "github" && report(8, "/gitSource/type");
        }
        if (data16.repoId !== void 0) {
          let data18 = data16.repoId, _errs50 = errors, valid8 = !1, _errs51 = errors;
          typeof data18 == "number" && isFinite(data18) || report(13, "/gitSource/repoId");
          var _valid1 = _errs51 === errors;
          if (valid8 = valid8 || _valid1, !valid8) {
            let _errs53 = errors;
            typeof data18 != "string" && report(3, "/gitSource/repoId");
            var _valid1 = _errs53 === errors;
            valid8 = valid8 || _valid1;
          }
          valid8 ? (errors = _errs50, vErrors !== null && (_errs50 ? vErrors.length = _errs50 : vErrors = null)) : report(14, "/gitSource/repoId");
        }
        data16.ref !== void 0 && typeof data16.ref != "string" && report(3, "/gitSource/ref");
      } else
        report(5, "/gitSource");
      var _valid0 = _errs43 === errors;
      valid5 = valid5 || _valid0, valid5 ? (errors = _errs42, vErrors !== null && (_errs42 ? vErrors.length = _errs42 : vErrors = null)) : report(14, "/gitSource");
    }
    data.deploymentId !== void 0 && typeof data.deploymentId != "string" && report(3, "/deploymentId");
  } else
    report(5, "");
  return validate12.errors = vErrors, errors === 0;
}
var createProjectEnv = validate13;
function validate13(data) {
  vErrors = null, errors = 0;
  let _errs1 = errors, valid0 = !1, _errs2 = errors;
  data && typeof data == "object" && !Array.isArray(data) && data.target === void 0 && report(15, "");
  var _valid0 = _errs2 === errors;
  if (valid0 = valid0 || _valid0, valid0 ? (errors = _errs1, vErrors !== null && (_errs1 ? vErrors.length = _errs1 : vErrors = null)) : report(14, ""), data && typeof data == "object" && !Array.isArray(data)) {
    data.key === void 0 && report(16, ""), data.value === void 0 && report(17, ""), data.type === void 0 && report(10, "");
    for (let key0 in data)
      key0 === "key" || key0 === "value" || key0 === "type" || key0 === "target" || key0 === "gitBranch" || report(1, "");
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
        report(9, "/target");
    }
    if (data.gitBranch !== void 0) {
      let data5 = data.gitBranch;
      typeof data5 != "string" && data5 !== null && report(3, "/gitBranch"), typeof data5 == "string" && func2(data5) > 250 && report(18, "/gitBranch");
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
      key0 === "name" || key0 === "gitBranch" || report(1, "");
    if (data.name !== void 0 && typeof data.name != "string" && report(3, "/name"), data.gitBranch !== void 0) {
      let data1 = data.gitBranch;
      typeof data1 != "string" && data1 !== null && report(3, "/gitBranch"), typeof data1 == "string" && func2(data1) > 250 && report(18, "/gitBranch");
    }
  } else
    report(5, "");
  return validate14.errors = vErrors, errors === 0;
}
var bodyValidators = { createProject, updateProject, createDeployment, createProjectEnv, addProjectDomain };
export {
  bodyValidators
};
