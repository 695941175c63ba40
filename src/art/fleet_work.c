/* Shares out the making of meshes and frames, the most urgent first. */
#include "art/fleet_store.h"

#include "base/maths.h"

enum { MOST_THREADS = 8 };

/* Work on a frame, or on the mesh that it is waiting for. */
typedef struct task {
    frame_slot *frame;
    mesh_slot *mesh; /* NULL if that is finished */
    ls_effort effort;
} task;

/* Of two frames as urgent, one that has been begun goes first. */
static bool comes_before(const frame_slot *first, const frame_slot *second)
{
    if (first->urgency != second->urgency) {
        return first->urgency < second->urgency;
    }
    const bool begun = first->sitting != NULL;
    return begun != (second->sitting != NULL) ? begun : first->turn < second->turn;
}

static bool is_taken(const task *tasks, int count, const frame_slot *frame)
{
    for (int index = 0; index < count; index++) {
        if (tasks[index].frame == frame || tasks[index].mesh == mesh_for(frame)) {
            return true;
        }
    }
    return false;
}

/* Adds the most urgent task that no thread has yet. False if there is none. */
static bool add_task(ls_fleet *fleet, task *tasks, int count, bool only_drawn)
{
    frame_slot *best = NULL;
    for (frame_slot *frame = fleet->slots; frame < fleet->slots + fleet->slots_used; frame++) {
        if (is_wanted(fleet, frame) && (!only_drawn || frame->drawn_at == fleet->now) &&
            (best == NULL || comes_before(frame, best)) && !is_taken(tasks, count, frame)) {
            best = frame;
        }
    }
    if (best != NULL) {
        mesh_slot *mesh = mesh_for(best);
        mesh->used_at = fleet->now;
        tasks[count] = (task){best, mesh->progress == LS_FINISHED ? NULL : mesh};
    }
    return best != NULL;
}

static void work_on_mesh(task *job)
{
    mesh_slot *slot = job->mesh;
    frame_slot *frame = job->frame;
    if (slot->progress == LS_UNFINISHED) {
        if (slot->mesh == NULL) {
            slot->mesh = ls_mesh_begin(frame->model->text, (int)(slot - frame->model->meshes));
        }
        slot->progress = slot->mesh != NULL ? ls_mesh_work(slot->mesh, &job->effort) : LS_ABANDONED;
    }
    if (slot->progress == LS_ABANDONED) {
        frame->progress = LS_ABANDONED;
    }
}

static void work_on_frame(task *job)
{
    frame_slot *frame = job->frame;
    if (frame->sitting == NULL) {
        const ls_frame_key key = frame->key;
        const ls_sitting_desc desc = {mesh_for(frame)->mesh, key.pose, key.bank, key.livery,
                                      ls_frame_pixels(key.size)};
        frame->sitting = ls_sitting_begin(&desc);
    }
    frame->progress = frame->sitting != NULL
                          ? ls_sitting_work(frame->sitting, &job->effort, &frame->portrait)
                          : LS_ABANDONED;
    if (frame->progress != LS_UNFINISHED) {
        ls_sitting_destroy(frame->sitting);
        frame->sitting = NULL;
    }
}

static void run_task(void *tasks, int index)
{
    task *job = (task *)tasks + index;
    if (job->mesh != NULL) {
        work_on_mesh(job);
    } else {
        work_on_frame(job);
    }
}

bool ls_fleet_work(ls_fleet *fleet, const ls_jobs *jobs, ls_effort effort, bool only_drawn)
{
    const int threads = jobs != NULL ? ls_least(ls_most(jobs->threads, 1), MOST_THREADS) : 1;
    for (;;) {
        task tasks[MOST_THREADS];
        int count = 0;
        while (count < threads && add_task(fleet, tasks, count, only_drawn)) {
            tasks[count++].effort = effort;
        }
        if (count == 0 || effort <= 0) {
            return count > 0;
        }
        ls_jobs_run(count > 1 ? jobs : NULL, run_task, tasks, count);
        for (int index = 0; index < count; index++) {
            effort = tasks[index].effort < effort ? tasks[index].effort : effort;
            fleet->short_of_memory |= tasks[index].frame->progress == LS_ABANDONED;
        }
    }
}

bool ls_fleet_lacks_drawn(ls_fleet *fleet)
{
    task first;
    return add_task(fleet, &first, 0, true);
}
