package wipeline.render.gl;

import static org.lwjgl.opengl.GL33C.GL_ACTIVE_UNIFORMS;
import static org.lwjgl.opengl.GL33C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL33C.GL_FALSE;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_VEC2;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_VEC3;
import static org.lwjgl.opengl.GL33C.GL_FLOAT_VEC4;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_INT;
import static org.lwjgl.opengl.GL33C.GL_INT_VEC2;
import static org.lwjgl.opengl.GL33C.GL_INT_VEC3;
import static org.lwjgl.opengl.GL33C.GL_INT_VEC4;
import static org.lwjgl.opengl.GL33C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL33C.GL_SAMPLER_2D;
import static org.lwjgl.opengl.GL33C.GL_SAMPLER_2D_SHADOW;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_SAMPLER_2D;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glAttachShader;
import static org.lwjgl.opengl.GL33C.glBindAttribLocation;
import static org.lwjgl.opengl.GL33C.glCompileShader;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glDeleteProgram;
import static org.lwjgl.opengl.GL33C.glDeleteShader;
import static org.lwjgl.opengl.GL33C.glGetActiveUniform;
import static org.lwjgl.opengl.GL33C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL33C.glGetProgrami;
import static org.lwjgl.opengl.GL33C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL33C.glGetShaderi;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glShaderSource;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUniform2i;
import static org.lwjgl.opengl.GL33C.glUniform3f;
import static org.lwjgl.opengl.GL33C.glUniform3i;
import static org.lwjgl.opengl.GL33C.glUniform4fv;
import static org.lwjgl.opengl.GL33C.glUniform4iv;
import static org.lwjgl.opengl.GL33C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import wipeline.glsl.Lexer;
import wipeline.glsl.Printed;
import wipeline.model.Rgba;
import wipeline.problem.WipelineException;

/** A linked shader program. Setting a uniform that the driver has optimised away does nothing; one that was never declared is an error. */
public final class Program implements AutoCloseable {
    /** All that macOS has, so a design that fits here fits everywhere. */
    private static final int MOST_SAMPLERS = 16;

    private static final Set<Integer> SAMPLERS =
            Set.of(GL_SAMPLER_2D, GL_SAMPLER_2D_SHADOW, GL_UNSIGNED_INT_SAMPLER_2D);

    private record Uniform(int location, int type, int unit) {}

    private final int handle = glCreateProgram();
    private final Map<String, Uniform> uniforms = new HashMap<>();

    private final List<Printed> sources;
    private final Set<String> optimisedAway = new HashSet<>();

    public Program(Printed vertex, Printed fragment) {
        sources = List.of(vertex, fragment);
        try {
            attach(GL_VERTEX_SHADER, vertex);
            attach(GL_FRAGMENT_SHADER, fragment);
            glBindAttribLocation(handle, 0, "corner");
            glLinkProgram(handle);
            if (glGetProgrami(handle, GL_LINK_STATUS) == GL_FALSE) {
                throw new WipelineException(fragment.explain(glGetProgramInfoLog(handle)));
            }
            listUniforms();
        } catch (WipelineException failure) {
            close();
            throw failure;
        }
    }

    public Program use() {
        glUseProgram(handle);
        return this;
    }

    /** Whether the uniform can change what it draws. */
    public boolean reads(String name) {
        return uniforms.containsKey(name);
    }

    public Program set(String name, double... numbers) {
        Uniform uniform = find(name);
        if (uniform == null) {
            return this;
        }
        float[] floats = new float[4];
        int[] ints = new int[4];
        for (int i = 0; i < numbers.length; i++) {
            floats[i] = (float) numbers[i];
            ints[i] = (int) Math.round(numbers[i]);
        }
        int location = uniform.location();
        switch (uniform.type()) {
            case GL_FLOAT -> glUniform1f(location, floats[0]);
            case GL_FLOAT_VEC2 -> glUniform2f(location, floats[0], floats[1]);
            case GL_FLOAT_VEC3 -> glUniform3f(location, floats[0], floats[1], floats[2]);
            case GL_FLOAT_VEC4 -> glUniform4fv(location, floats);
            case GL_INT -> glUniform1i(location, ints[0]);
            case GL_INT_VEC2 -> glUniform2i(location, ints[0], ints[1]);
            case GL_INT_VEC3 -> glUniform3i(location, ints[0], ints[1], ints[2]);
            case GL_INT_VEC4 -> glUniform4iv(location, ints);
            default -> throw new IllegalArgumentException(name + " does not take numbers");
        }
        return this;
    }

    public Program set(String name, Vector3fc vector) {
        return set(name, vector.x(), vector.y(), vector.z());
    }

    public Program set(String name, Vector4fc vector) {
        return set(name, vector.x(), vector.y(), vector.z(), vector.w());
    }

    public Program setPremultiplied(String name, Rgba color) {
        return set(
                name,
                color.red() * color.alpha(),
                color.green() * color.alpha(),
                color.blue() * color.alpha(),
                color.alpha());
    }

    public Program set(String name, Matrix4fc matrix) {
        Uniform uniform = find(name);
        if (uniform != null) {
            glUniformMatrix4fv(uniform.location(), false, matrix.get(new float[16]));
        }
        return this;
    }

    public Program set(String name, Texture texture) {
        Uniform uniform = find(name);
        if (uniform != null) {
            texture.bind(uniform.unit());
            glUniform1i(uniform.location(), uniform.unit());
        }
        return this;
    }

    @Override
    public void close() {
        glDeleteProgram(handle);
    }

    private @Nullable Uniform find(String name) {
        Uniform uniform = uniforms.get(name);
        if (uniform == null
                && optimisedAway.add(name)
                && sources.stream().noneMatch(source -> Lexer.mentions(source.text(), name))) {
            throw new IllegalArgumentException("The program has no uniform " + name);
        }
        return uniform;
    }

    private void attach(int stage, Printed source) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, source.text());
        glCompileShader(shader);
        glAttachShader(handle, shader);
        glDeleteShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new WipelineException(source.explain(glGetShaderInfoLog(shader)));
        }
    }

    private void listUniforms() {
        IntBuffer size = BufferUtils.createIntBuffer(1);
        IntBuffer type = BufferUtils.createIntBuffer(1);
        int samplers = 0;
        for (int i = 0; i < glGetProgrami(handle, GL_ACTIVE_UNIFORMS); i++) {
            String name = glGetActiveUniform(handle, i, size, type);
            boolean sampler = SAMPLERS.contains(type.get(0));
            uniforms.put(name, new Uniform(glGetUniformLocation(handle, name), type.get(0), sampler ? samplers++ : -1));
        }
        if (samplers > MOST_SAMPLERS) {
            throw new WipelineException(
                    "This design reads " + samplers + " pictures at once; the limit is " + MOST_SAMPLERS + ".");
        }
    }
}
