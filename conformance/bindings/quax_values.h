// A program's subclasses of quax.Value, as the reference's.

#ifndef CONFORMANCE_BINDINGS_QUAX_VALUES_H_
#define CONFORMANCE_BINDINGS_QUAX_VALUES_H_

#include "conformance/bindings/convert.h"
#include "reference/quax/value.h"

namespace tracespec::bindings {

const py::Class& QuaxValueClass();
const py::Class& QuaxArrayValueClass();

// Between a class that derives from quax.Value and the reference's view of it.
Rc<const quax::ValueClass> ToValueClass(const py::Class& type);
const py::Class& ClassFor(const quax::ValueClass& kind);
Rc<const NodeKind> ValueKindOf(const py::Class& type);

// quax.examples.unitful.Unitful, which is examples::Unitful.
const py::Class& UnitfulClass();
Rc<const NodeKind> UnitfulKind();

}  // namespace tracespec::bindings

#endif  // CONFORMANCE_BINDINGS_QUAX_VALUES_H_
