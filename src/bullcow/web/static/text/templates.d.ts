// These types make the checker require that a template is one literal, and that a call fills exactly its
// slots.

export type Literal<Template extends string> = string extends Template ? never : Template;

type SlotNames<Template> = Template extends `${string}{${infer Name}}${infer Rest}`
  ? Name | SlotNames<Rest>
  : never;

/** The arguments after the template: none, or its slots. `Filled` names a slot that needs no value. */
export type SlotArguments<Template, Value, Filled = never> = [Exclude<SlotNames<Template>, Filled>] extends [
  never,
]
  ? []
  : [slots: Record<Exclude<SlotNames<Template>, Filled>, Value>];
