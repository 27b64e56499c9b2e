name: Tooth, Claw, and Tail
type: Scheme
abilities:
- kind: triggered
  effects:
  - kind: destroy
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [permanent]
      none: [Land]
    count: 3
    least: 0
  'on':
  - {event: set_in_motion, subject: self}
  zone: command
