from geode_tui.workflow.demo import fill_demo
from tests.built_once import built_once

demo_vault = built_once(fill_demo)
