#compdef cjudge

# Offers the lines of `cjudge list "$@"`.
_cjudge_names() {
    local -a names
    names=(${(f)"$(cjudge ${opt_args[-C]:+-C} ${~opt_args[-C]} list "$@" 2>/dev/null)"})
    compadd -a names
}

_cjudge_problems() { _cjudge_names --names }
_cjudge_variants() { _cjudge_names --variant-names ${${line:|commands}[1]} }
_cjudge_cases() { _cjudge_names --case-names ${${line:|commands}[1]} }
_cjudge_case_files() {
    compadd -- ${(M)${(f)"$(cjudge ${opt_args[-C]:+-C} ${~opt_args[-C]} list --case-names ${${line:|commands}[1]} 2>/dev/null)"}:#*.json(|l)}
}

local -a commands=(run add stress audit compare inputs new import recipe reference list debug clangd)
local command=${${words[2,CURRENT-1]:*commands}[1]}
local -a flags=(
    '-C[use the workspace at this folder]:folder:_files -/'
    '--color[when to use colour]:when:(auto always never)'
    '--help[show the help]'
    '--version[show the version]'
)
local -a limits=(
    '--time-limit[for each case]:milliseconds:'
    '--memory-limit[for each case]:megabytes:'
    '--no-sanitize[compile without the sanitizers]'
    '--no-sandbox[run solutions unconfined]'
)
local -a cases=('*--case[only this case]:name, FILE or FILE\:LINE:_cjudge_cases' '--cases[these cases instead]:file:_files'
    '--input[only these values]:text:')
local variant='*--variant[only this variant]:variant:_cjudge_variants' jobs='-j[jobs at once]:jobs:'
local output='--output[write the report here]:file:_files' verbose='--verbose[show everything]'
local operands='*:problem:_cjudge_problems'

case ${command:-run} in
run)
    flags+=($limits $cases $variant $jobs $output $verbose
        '--format[the kind of report]:format:(text json junit csv markdown)'
        '--brief[one line for each variant]'
        '--keep-going[go on after 3 timeouts or 10 crashes]'
        '--watch[judge again on every save]'
        '--shard[only every Nth problem]:K/N:'
        '--allow-untested[let a variant with no checked case pass]')
    ;;
add)
    flags+=($limits $jobs $verbose
        '--expected[the answer]:value:'
        '--input[all the values in one word]:text:'
        '--name[the name of the case]:text:'
        '--to[the file to add to]:file:_cjudge_case_files')
    ;;
stress)
    flags+=($limits $variant $jobs $output
        '--format[the kind of report]:format:(text json junit csv markdown)'
        '--brief[one line for each variant]'
        '--shard[only every Nth problem]:K/N:'
        '--seed[the seed of the random inputs]:number:'
        '--for[go on searching]:seconds:'
        '--save[store each finding]')
    ;;
audit)
    flags+=($limits $variant $jobs $output
        '--format[the kind of report]:format:(text json)'
        '--seed[the seed of the random inputs]:number:'
        '--save[store cases that close the gaps]')
    ;;
inputs)
    flags+=('--seed[the seed of the random inputs]:number:'
        '--count[how many inputs]:number:'
        '--size[the items in each]:number or max:(max)'
        '--check[check the cases on standard input]'
        '--no-sandbox[run a checker or a generator unconfined]')
    ;;
compare)
    flags+=($limits $variant $jobs $output
        '--format[the kind of report]:format:(text json markdown html)'
        '--seed[the seed of the random inputs]:number:'
        '--count[how many random inputs]:number:'
        '--save[store the counterexample]'
        '--no-timing[only check agreement]')
    ;;
recipe) flags+=('--copy[copy its files beside the cases]') ;;
reference)
    flags+=('--from[take the solutions from this collection]:folder:_files -/'
        '--copy[store the built-in reference]'
        '--no-sandbox[run the solution unconfined]')
    ;;
list)
    flags+=($jobs '--names[only the names of the problems]'
        '--variant-names[only the names of the variants]'
        '--case-names[only the names of the case files and the cases]')
    ;;
debug) flags+=($limits $cases $variant) ;;
import)
    flags+=('--dry-run[say what would be copied]' '--update[replace the copies that differ]'
        '--link[link to the files]' '--pages[take examples and constraints from these pages]:folder:_files -/'
        '--problem[take the files as variants of one]:problem:_cjudge_problems')
    operands='*:folder:_files -/'
    ;;
new | clangd) operands='*:name:' ;;
esac

_arguments $flags "1:command:($commands)" $operands
