/* Nothing else may meet the symbols of the other libraries in Python's process. */
{
  global: PyInit__reference;
  local: *;
};
