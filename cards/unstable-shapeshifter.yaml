name: Unstable Shapeshifter
type: Creature - Shapeshifter
cost: '{3}{U}'
pt: 0/1
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: self
    changes:
    - kind: become_copy
      of: subject
      exceptions:
      - {kind: retain, what: this ability}
    duration: forever
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      but: self
    destination: battlefield
