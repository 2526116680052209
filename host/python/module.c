/* The extension module. */
#include "numpy_array.h"

#include <seedbank_loader.h>

struct numpy_objects numpy;

PyObject *raise_refusal(PyObject *exception, sbk_status status, const sbk_error *error) {
    PyObject *made = PyObject_CallFunction(
        exception, "Nii",
        PyUnicode_DecodeUTF8(error->message, (Py_ssize_t)strlen(error->message), "replace"), status,
        error->native_code);
    if (made) PyErr_SetObject((PyObject *)Py_TYPE(made), made);
    Py_DecRef(made);
    return NULL;
}

#define METHOD(name, function, flags)                                                              \
    { name, (PyCFunction)(void (*)(void))(function), METH_FASTCALL | (flags), NULL }

/* sampler((address of a source, its owner)) gives the function `sample` of that source. */
static PyObject *sampler(PyObject *module, PyObject *const *given, Py_ssize_t count) {
    (void)module, (void)count;
    static PyMethodDef method = METHOD("sample", sample, METH_KEYWORDS);
    return PyCFunction_NewEx(&method, given[0], NULL);
}

EXPORT sbk_status sbk_python_open(const char *path, sbk_plugin *plugin, sbk_error *error) {
    return sbk_plugin_open(path, plugin, error);
}

static bool find_numpys_objects(PyObject *module) {
    static const char *const dtypes[] = {
        [SBK_U32] = "uint32",  [SBK_U64] = "uint64", [SBK_F32] = "float32",
        [SBK_F64] = "float64", [SBK_I32] = "int32",  [SBK_I64] = "int64"};
#define FIND(name) (numpy.name = PyObject_GetAttrString(module, #name))
    bool is_found = FIND(dtype) && FIND(empty) && FIND(floating) && FIND(integer) && FIND(ndarray);
    for (size_t type = 0; is_found && type < OTHER_TYPE; type++)
        is_found = (numpy.dtypes[type] = PyObject_CallFunction(numpy.dtype, "s", dtypes[type]));
    return is_found;
}

PyMODINIT_FUNC PyInit__native(void) { /* NOLINT(bugprone-reserved-identifier) */
    static PyMethodDef methods[] = {METHOD("backward_pass", backward_pass, 0),
                                    METHOD("draw_keyed", draw_keyed, 0),
                                    METHOD("reorder", reorder, 0),
                                    METHOD("sampler", sampler, 0),
                                    METHOD("with_place", with_place, 0),
                                    METHOD("write", write_array, 0),
                                    {NULL, NULL, 0, NULL}};
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_native",
                                     .m_methods = methods};
    PyObject *module = PyImport_ImportModule("numpy");
    const bool is_ready = module && find_numpys_objects(module) && index_the_catalogue();
    Py_DecRef(module);
    return is_ready ? PyModule_Create(&definition) : NULL;
}
