from geode_tui.cli import main

raise SystemExit(main())
