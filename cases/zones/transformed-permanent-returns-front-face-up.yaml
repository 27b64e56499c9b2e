id: transformed-permanent-returns-front-face-up
title: A transformed permanent that is exiled and returned comes back with its front face up
why: On the battlefield it has only its back face's characteristics. It returns as a new object, front face up by default.
rules: [712.8e, 712.14]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Ulvenwald Oddity, as: beast, designations: {transformed: true}}, Grizzly Bears, Plains]
    hand: [Cloudshift]
  bob: {}
script:
  - expect: {objects: {beast: {current_name: Ulvenwald Behemoth, pt: 8/8}, Grizzly Bears: {pt: 3/3}}}
  - {cast: Cloudshift, targets: [beast]}
  - resolve: top
expect:
  objects:
    beast: {current_name: Ulvenwald Oddity, pt: 4/4, designations: {transformed: false}}
    Grizzly Bears: {pt: 2/2}
