name: Plumb the Forbidden
type: Instant
cost: '{1}{B}'
abilities:
- kind: casting
  additional:
    sacrifice:
      kind: choose
      of:
        kind: filter
        all: [Creature]
      any_number: true
- kind: triggered
  effects:
  - kind: copy_spell
    what: self
    amount:
      kind: count
      of: {kind: paid_to_cast}
    new_targets: false
  'on':
  - {event: casts, subject: self}
  provided:
    kind: exists
    of: {kind: paid_to_cast}
  zone: stack
- kind: spell
  effects:
  - {kind: draw}
  - {kind: lose_life, amount: 1}
