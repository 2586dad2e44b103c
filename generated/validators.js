// Made by `npm run generate`. Do not edit. Derived from Vercel's OpenAPI contract: see NOTICE.
// <stdin>
var createProject = validate10;
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  return validate10.errors = null, !0;
}
var updateProject = validate11;
function validate11(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  return validate11.errors = null, !0;
}
var createDeployment = validate12;
var schema15 = { enum: ["github"] };
function validate13(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data) && data.type !== void 0 && data.type !== "github") {
    let err0 = { instancePath: instancePath + "/type", schemaPath: "part1/enum", keyword: "enum", params: { allowedValues: schema15.enum }, message: "must be equal to one of the allowed values" };
    vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
  }
  return validate13.errors = vErrors, errors === 0;
}
function validate12(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data) && (data.gitSource !== void 0 && (validate13(data.gitSource, { instancePath: instancePath + "/gitSource", parentData: data, parentDataProperty: "gitSource", rootData }) || (vErrors = vErrors === null ? validate13.errors : vErrors.concat(validate13.errors), errors = vErrors.length)), data.meta !== void 0)) {
    let data1 = data.meta;
    if (data1 && typeof data1 == "object" && !Array.isArray(data1) && Object.keys(data1).length > 100) {
      let err0 = { instancePath: instancePath + "/meta", schemaPath: "part2/maxProperties", keyword: "maxProperties", params: { limit: 100 }, message: "must NOT have more than 100 properties" };
      vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
    }
  }
  return validate12.errors = vErrors, errors === 0;
}
var createProjectEnv = validate15;
var schema18 = { enum: ["system", "secret", "encrypted", "plain", "sensitive"] }, schema21 = { enum: ["config", "secret"] };
var schema20 = { enum: ["production", "preview", "development"] };
function validate16(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (Array.isArray(data)) {
    let len0 = data.length;
    for (let i0 = 0; i0 < len0; i0++) {
      let data0 = data[i0];
      if (!(data0 === "production" || data0 === "preview" || data0 === "development")) {
        let err0 = { instancePath: instancePath + "/" + i0, schemaPath: "part5/enum", keyword: "enum", params: { allowedValues: schema20.enum }, message: "must be equal to one of the allowed values" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    }
  }
  return validate16.errors = vErrors, errors === 0;
}
function validate15(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.type !== void 0) {
      let data0 = data.type;
      if (!(data0 === "system" || data0 === "secret" || data0 === "encrypted" || data0 === "plain" || data0 === "sensitive")) {
        let err0 = { instancePath: instancePath + "/type", schemaPath: "part3/enum", keyword: "enum", params: { allowedValues: schema18.enum }, message: "must be equal to one of the allowed values" };
        vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
      }
    }
    if (data.target !== void 0 && (validate16(data.target, { instancePath: instancePath + "/target", parentData: data, parentDataProperty: "target", rootData }) || (vErrors = vErrors === null ? validate16.errors : vErrors.concat(validate16.errors), errors = vErrors.length)), data.visibility !== void 0) {
      let data2 = data.visibility;
      if (!(data2 === "config" || data2 === "secret")) {
        let err1 = { instancePath: instancePath + "/visibility", schemaPath: "part6/enum", keyword: "enum", params: { allowedValues: schema21.enum }, message: "must be equal to one of the allowed values" };
        vErrors === null ? vErrors = [err1] : vErrors.push(err1), errors++;
      }
    }
  }
  return validate15.errors = vErrors, errors === 0;
}
var editProjectEnv = validate18;
function validate18(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  return data && typeof data == "object" && !Array.isArray(data) && data.target !== void 0 && (validate16(data.target, { instancePath: instancePath + "/target", parentData: data, parentDataProperty: "target", rootData }) || (vErrors = vErrors === null ? validate16.errors : vErrors.concat(validate16.errors), errors = vErrors.length)), validate18.errors = vErrors, errors === 0;
}
var addProjectDomain = validate20;
var schema24 = { enum: [null, 301, 302, 307, 308] };
function validate20(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null, errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data) && data.redirectStatusCode !== void 0) {
    let data0 = data.redirectStatusCode;
    if (!(data0 === null || data0 === 301 || data0 === 302 || data0 === 307 || data0 === 308)) {
      let err0 = { instancePath: instancePath + "/redirectStatusCode", schemaPath: "part7/enum", keyword: "enum", params: { allowedValues: schema24.enum }, message: "must be equal to one of the allowed values" };
      vErrors === null ? vErrors = [err0] : vErrors.push(err0), errors++;
    }
  }
  return validate20.errors = vErrors, errors === 0;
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
