"""What `grad` must do with the Python around the operations. Each case has one such feature."""

import jax
import jax.numpy as jnp
from tracespec import accepts


@accepts
def identity():
    return jax.grad(lambda x: x)(jnp.array(3.0))


@accepts
def result_is_a_constant():
    return jax.grad(lambda x: jnp.array(2.0))(jnp.array([1.0, 2.0]))


@accepts
def result_depends_only_on_another_argument():
    return jax.grad(lambda x, y: y * y)(jnp.array([1.0, 2.0]), jnp.array(3.0))


@accepts
def value_is_computed_and_dropped():
    def f(x):
        jnp.exp(x)
        return x * x

    return jax.grad(f)(jnp.array(3.0))


@accepts
def value_is_used_three_times():
    def f(x):
        y = jnp.sin(x)
        return y * y + y

    return jax.grad(f)(jnp.array(0.5))


@accepts
def two_paths_cancel():
    return jax.grad(lambda x: jnp.exp(x) - jnp.exp(x) + 2.0 * x)(jnp.array(0.5))


@accepts
def captured_array_is_a_constant():
    x = jnp.array(3.0)
    return jax.grad(lambda y: x * y)(x)


@accepts
def one_array_in_two_arguments_is_two_variables():
    x = jnp.array(3.0)
    return jax.grad(lambda a, b: a * b * b)(x, x)


@accepts
def last_of_three_arguments():
    return jax.grad(lambda a, b, c: a + b * c * c, 2)(
        jnp.array(1.0), jnp.array(2.0), jnp.array(3.0)
    )


@accepts
def argument_is_a_python_number():
    return jax.grad(lambda x: x * jnp.sin(x))(0.5)


@accepts
def loop_in_python():
    def f(x):
        for _ in range(10):
            x = x + 0.1 * jnp.sin(x)
        return x

    return jax.grad(f)(jnp.array(0.5))


@accepts
def recursion_in_python():
    def power(x, n):
        return x if n == 1 else x * power(x, n - 1)

    return jax.grad(lambda x: power(x, 5))(jnp.array(1.5))


@accepts
def each_step_doubles_the_paths():
    def f(x):
        for _ in range(12):
            x = 0.5 * (x + x)
        return x * x

    return jax.grad(f)(jnp.array(1.5))


@accepts(convention="api")
def augmented_assignment_leaves_the_argument_alone():
    def f(x):
        y = x
        y *= x
        return y + x

    return jax.grad(f)(jnp.array(3.0))


@accepts
def function_reads_the_shape():
    return jax.grad(lambda x: jnp.sum(x * x) / x.shape[0])(jnp.array([1.0, 2.0, 4.0, 8.0]))


@accepts
def axes_of_size_one_are_kept():
    return jax.grad(lambda x: jnp.sum(x * x))(jnp.array([[[3.0]]]))


@accepts
def second_call_starts_from_zero():
    slope, x = jax.grad(lambda x: x * x), jnp.array(3.0)
    return slope(x), slope(x)


@accepts
def second_call_has_another_shape():
    slope = jax.grad(lambda x: jnp.sum(x * x))
    return slope(jnp.array([1.0, 2.0])), slope(jnp.array([[3.0], [4.0], [5.0]]))


@accepts
def second_call_sees_a_new_value_in_the_closure():
    factors = [jnp.array(2.0)]
    slope = jax.grad(lambda x: factors[-1] * x)
    first = slope(jnp.array(1.0))
    factors.append(jnp.array(5.0))
    return first, slope(jnp.array(1.0))


@accepts
def call_after_an_exception():
    def failing(x):
        raise KeyError(jnp.sin(x).shape)

    try:
        jax.grad(failing)(jnp.array(1.0))
    except KeyError:
        return jax.grad(jnp.sin)(jnp.array(1.0))


@accepts
def gradient_feeds_the_next_step():
    x = jnp.array([2.0, -1.0])
    for _ in range(3):
        x = x - 0.1 * jax.grad(lambda x: jnp.sum(x * x * x * x))(x)
    return x


@accepts
def third_derivative():
    return jax.grad(jax.grad(jax.grad(lambda x: x * jnp.exp(2.0 * x))))(jnp.array(0.25))


@accepts
def inner_grad_ignores_the_outer_variable():
    return jax.grad(lambda x: x * jax.grad(lambda y: x + y)(jnp.array(1.0)))(jnp.array(2.0))


@accepts
def outer_grad_sees_what_the_inner_captures():
    return jax.grad(lambda x: jax.grad(lambda y: x * x * y)(jnp.array(5.0)))(jnp.array(3.0))


@accepts
def inner_grad_is_taken_at_the_outer_variable():
    return jax.grad(lambda x: jax.grad(lambda y: x * y * y)(x))(jnp.array(3.0))


@accepts
def inner_result_is_the_outer_variable():
    return jax.grad(lambda x: x + x * jax.grad(lambda y: x)(jnp.array(1.0)))(jnp.array(3.0))


@accepts
def hessian_times_a_vector():
    slope = jax.grad(lambda x: jnp.sum(x * x) * jnp.sum(x))
    return jax.grad(lambda x: jnp.sum(slope(x) * jnp.array([1.0, -2.0])))(jnp.array([3.0, 0.5]))
