/* affray schema: every setting, for editors or for people. */
#include "sim/cli/command.h"
#include "sim/cli/layout.h"
#include "sim/scenario/reference/reference.h"

static const Flag FLAG_MARKDOWN = {"markdown", NULL, "print the settings and metrics as a page to read"};

static Status schema(const Arguments *arguments) {
    Text text = {0};
    (flag_given(arguments, &FLAG_MARKDOWN) ? reference_page : reference_schema)(&text);
    text_print(&text, stdout);
    return STATUS_DONE;
}

const Command schema_command = {
    .name = "schema",
    .group = GROUP_SCENARIOS,
    .summary = "Print the JSON Schema, so that an editor completes and checks scenarios",
    .details =
        "Save it beside your scenarios. Editors that use the YAML language server pick it up from a first "
        "line that reads `# yaml-language-server: $schema=affray.schema.json`.",
    .operands = "",
    .flags = (const Flag *const[]){&FLAG_MARKDOWN, NULL},
    .examples =
        (const Example[]){
            {"schema > affray.schema.json", "Save the schema."},
            {"schema --markdown", "Every setting with its range and default, and every metric."},
            {0},
        },
    .run = schema,
};
