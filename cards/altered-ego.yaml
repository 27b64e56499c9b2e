name: Altered Ego
type: Creature - Shapeshifter
cost: '{X}{2}{G}{U}'
pt: 0/0
abilities:
- {kind: rule, rule: cant_be_countered, zone: stack}
- kind: enters
  counters:
  - {counter: +1/+1, amount: x}
  copy:
    kind: become_copy
    of:
      kind: choose
      of:
        kind: filter
        all: [Creature]
  optional: true
