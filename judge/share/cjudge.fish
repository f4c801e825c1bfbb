# fish completion for cjudge

function __cjudge_in
    set -l commands run add stress audit compare inputs new import recipe reference list debug clangd
    __fish_seen_subcommand_from $argv; or begin
        contains run $argv; and not __fish_seen_subcommand_from $commands
    end
end

function __cjudge_list
    set -l words (commandline -opc)
    set -l workspace
    if set -l index (contains -i -- -C $words)
        set workspace -C $words[(math $index + 1)]
    end
    cjudge $workspace list $argv 2>/dev/null
end

# The first operand that is no command.
function __cjudge_problem
    set -l words (commandline -opc)
    set -l switches brief verbose keep-going watch allow-untested save no-timing no-sanitize no-sandbox
    argparse --ignore-unknown C= j= color= format= variant= case= cases= output= to= name= input= expected= seed= \
        count= for= shard= time-limit= memory-limit= $switches -- $words[2..-2] 2>/dev/null; or return
    string match --invert --regex -- '^(run|add|stress|audit|compare|debug)$' $argv | head -n 1
end

complete -c cjudge -f
complete -c cjudge -n 'not __fish_seen_subcommand_from run add stress audit compare inputs new import recipe reference list debug clangd' \
    -a 'run add stress audit compare inputs new import recipe reference list debug clangd'
complete -c cjudge -n '__fish_seen_subcommand_from run add stress audit compare inputs recipe reference list debug' \
    -a '(__cjudge_list --names)'
complete -c cjudge -n '__cjudge_in import' -a '(__fish_complete_directories)'

complete -c cjudge -s C -x -a '(__fish_complete_directories)' -d 'use the workspace at this folder'
complete -c cjudge -l color -x -a 'auto always never' -d 'when to use colour'
complete -c cjudge -l help -d 'show the help'
complete -c cjudge -l version -d 'show the version'
complete -c cjudge -n '__cjudge_in run stress audit compare debug' -l variant -x \
    -a '(__cjudge_list --variant-names (__cjudge_problem))' -d 'only this variant'
complete -c cjudge -n '__cjudge_in run debug' -l case -x \
    -a '(__cjudge_list --case-names (__cjudge_problem))' -d 'only this case'
complete -c cjudge -n '__cjudge_in run debug' -l cases -r -F -d 'these cases instead'
complete -c cjudge -n '__cjudge_in add' -l expected -x -d 'the answer'
complete -c cjudge -n '__cjudge_in add run debug' -l input -x -d 'all the values in one word'
complete -c cjudge -n '__cjudge_in add' -l name -x -d 'the name of the case'
complete -c cjudge -n '__cjudge_in add' -l to -x \
    -a '(__cjudge_list --case-names (__cjudge_problem) | string match --regex --entire "[.]jsonl?\$")' -d 'the file to add to'
complete -c cjudge -n '__cjudge_in stress audit compare inputs' -l seed -x -d 'the seed of the random inputs'
complete -c cjudge -n '__cjudge_in compare inputs' -l count -x -d 'how many random inputs'
complete -c cjudge -n '__cjudge_in inputs' -l size -x -a max -d 'the items in each input'
complete -c cjudge -n '__cjudge_in inputs' -l check -d 'check the cases on standard input'
complete -c cjudge -n '__cjudge_in stress' -l for -x -d 'seconds to go on searching for'
complete -c cjudge -n '__cjudge_in stress audit compare' -l save -d 'store what is found'
complete -c cjudge -n '__cjudge_in compare' -l no-timing -d 'only check agreement'
complete -c cjudge -n '__cjudge_in run stress' -l format -x -a 'text json junit csv markdown' -d 'the kind of report'
complete -c cjudge -n '__cjudge_in audit' -l format -x -a 'text json' -d 'the kind of report'
complete -c cjudge -n '__cjudge_in compare' -l format -x -a 'text json markdown html' -d 'the kind of report'
complete -c cjudge -n '__cjudge_in run stress audit compare' -l output -r -F -d 'write the report here'
complete -c cjudge -n '__cjudge_in run add' -l verbose -d 'show everything'
complete -c cjudge -n '__cjudge_in run' -l keep-going -d 'go on after 3 timeouts or 10 crashes'
complete -c cjudge -n '__cjudge_in run' -l watch -d 'judge again on every save'
complete -c cjudge -n '__cjudge_in run stress' -l brief -d 'one line for each variant'
complete -c cjudge -n '__cjudge_in run stress' -l shard -x -d 'only every Nth problem'
complete -c cjudge -n '__cjudge_in run' -l allow-untested -d 'let a variant with no checked case pass'
complete -c cjudge -n '__cjudge_in reference' -l from -x -a '(__fish_complete_directories)' -d 'take the solutions from this collection'
complete -c cjudge -n '__cjudge_in reference' -l copy -d 'store the built-in reference'
complete -c cjudge -n '__cjudge_in recipe' -l copy -d 'copy its files beside the cases'
complete -c cjudge -n '__cjudge_in import' -l link -d 'link to the files'
complete -c cjudge -n '__cjudge_in import' -l pages -x -a '(__fish_complete_directories)' -d 'take examples and constraints from these pages'
complete -c cjudge -n '__cjudge_in import' -l dry-run -d 'say what would be copied'
complete -c cjudge -n '__cjudge_in import' -l update -d 'replace the copies that differ'
complete -c cjudge -n '__cjudge_in import' -l problem -x -a '(__cjudge_list --names)' -d 'take the files as variants of one'
complete -c cjudge -n '__cjudge_in list' -l names -d 'only the names of the problems'
complete -c cjudge -n '__cjudge_in list' -l variant-names -d 'only the names of the variants'
complete -c cjudge -n '__cjudge_in list' -l case-names -d 'only the names of the case files and the cases'
complete -c cjudge -n '__cjudge_in run add stress audit compare list' -s j -x -d 'jobs at once'
complete -c cjudge -n '__cjudge_in run add stress audit compare debug' -l time-limit -x -d 'milliseconds for each case'
complete -c cjudge -n '__cjudge_in run add stress audit compare debug' -l memory-limit -x -d 'megabytes for each case'
complete -c cjudge -n '__cjudge_in run add stress audit compare debug' -l no-sanitize -d 'compile without the sanitizers'
complete -c cjudge -n '__cjudge_in run add stress audit compare inputs reference debug' -l no-sandbox -d 'run solutions unconfined'
